// What the page itself says, around the app or in its place. The translations are model-made.

const english = {
    noWebAssembly: "This browser cannot run Remi, since its WebAssembly is too old or is turned off. Update the browser, or try another.",
    noWebGL: "This browser cannot draw Remi, since WebGL is missing or is turned off. Turn it on, or try another browser.",
    notSecure: "Remi can keep your scores only at an address that begins with https://.",
    noStorage: "This browser does not let Remi store anything, so your scores would be lost. Allow site data, or leave private browsing.",
    storageFull: "This device has no room left for Remi. Free some space, and try again.",
    brokenDownload: "Remi did not download whole. Check the connection, and try again.",
    crashed: "Remi has stopped because of a fault. Every round that showed as saved is kept.",
    openElsewhere: "Remi is open in another tab or window. Only one at a time can keep the score.",
    takeOver: "Use Remi here",
    storageLost: "The browser has stopped storing for Remi, and the last change was not kept. Every round that showed as saved is kept.",
    readerOn: "Use Remi with a screen reader",
    readerOff: "Use Remi without a screen reader",
    notices: "Licences",
    close: "Close",
    tryAgain: "Try again",
    hintApple: "Add Remi to your home screen before the first game: tap Share, then “Add to Home Screen”. Games that you keep in the browser do not follow you there. In a private window, the games are gone when it closes.",
    hint: "Add Remi to your home screen, and it opens like an app, even with no signal. Open the browser’s menu, and choose “Install” or “Add to Home screen”. In a private window, the games are gone when it closes.",
    install: "Add to the home screen",
    stay: "Go on in the browser",
};

/** @typedef {keyof typeof english} Phrase */

/** @type {Record<string, Record<Phrase, string>>} */
const phrases = {
    en: english,
    nb: {
        noWebAssembly: "Denne nettleseren kan ikke kjøre Remi, fordi WebAssembly er for gammelt eller slått av. Oppdater nettleseren, eller prøv en annen.",
        noWebGL: "Denne nettleseren kan ikke tegne Remi, fordi WebGL mangler eller er slått av. Slå det på, eller prøv en annen nettleser.",
        notSecure: "Remi kan bare ta vare på poengene på en adresse som begynner med https://.",
        noStorage: "Denne nettleseren lar ikke Remi lagre noe, så poengene ville gått tapt. Tillat nettstedsdata, eller gå ut av privat surfing.",
        storageFull: "Denne enheten har ikke mer plass til Remi. Frigjør litt plass, og prøv igjen.",
        brokenDownload: "Remi ble ikke lastet helt ned. Sjekk forbindelsen, og prøv igjen.",
        crashed: "Remi har stoppet på grunn av en feil. Alle runder som ble vist som lagret, er tatt vare på.",
        openElsewhere: "Remi er åpen i en annen fane eller et annet vindu. Bare ett sted om gangen kan føre poeng.",
        takeOver: "Bruk Remi her",
        storageLost: "Nettleseren har sluttet å lagre for Remi, og den siste endringen ble ikke tatt vare på. Alle runder som ble vist som lagret, er tatt vare på.",
        readerOn: "Bruk Remi med skjermleser",
        readerOff: "Bruk Remi uten skjermleser",
        notices: "Lisenser",
        close: "Lukk",
        tryAgain: "Prøv igjen",
        hintApple: "Legg Remi på Hjem-skjermen før det første spillet: trykk på Del, og så «Legg til på Hjem-skjerm». Spill som du fører i nettleseren, blir ikke med dit. I et privat vindu forsvinner spillene når det lukkes.",
        hint: "Legg Remi på startskjermen, så åpnes den som en app, også uten dekning. Åpne menyen i nettleseren, og velg «Installer» eller «Legg til på startskjermen». I et privat vindu forsvinner spillene når det lukkes.",
        install: "Legg til på startskjermen",
        stay: "Fortsett i nettleseren",
    },
    ro: {
        noWebAssembly: "Acest browser nu poate rula Remi, deoarece WebAssembly este prea vechi sau dezactivat. Actualizează browserul sau încearcă altul.",
        noWebGL: "Acest browser nu poate afișa Remi, deoarece WebGL lipsește sau este dezactivat. Activează-l sau încearcă alt browser.",
        notSecure: "Remi îți poate păstra scorurile doar la o adresă care începe cu https://.",
        noStorage: "Acest browser nu lasă Remi să salveze nimic, așa că scorurile s-ar pierde. Permite datele site-urilor sau ieși din navigarea privată.",
        storageFull: "Pe acest dispozitiv nu mai este loc pentru Remi. Eliberează spațiu și încearcă din nou.",
        brokenDownload: "Remi nu s-a descărcat complet. Verifică conexiunea și încearcă din nou.",
        crashed: "Remi s-a oprit din cauza unei erori. Toate rundele afișate ca salvate sunt păstrate.",
        openElsewhere: "Remi este deschis în altă filă sau fereastră. Scorul poate fi ținut doar într-un singur loc odată.",
        takeOver: "Folosește Remi aici",
        storageLost: "Browserul nu mai salvează pentru Remi, iar ultima modificare nu a fost păstrată. Toate rundele afișate ca salvate sunt păstrate.",
        readerOn: "Folosește Remi cu un cititor de ecran",
        readerOff: "Folosește Remi fără cititor de ecran",
        notices: "Licențe",
        close: "Închide",
        tryAgain: "Încearcă din nou",
        hintApple: "Adaugă Remi pe ecranul principal înainte de primul joc: apasă Partajează, apoi „Adaugă la ecranul principal”. Jocurile ținute în browser nu se mută acolo. Într-o fereastră privată, jocurile dispar când aceasta se închide.",
        hint: "Adaugă Remi pe ecranul principal și se va deschide ca o aplicație, chiar și fără semnal. Deschide meniul browserului și alege „Instalează” sau „Adaugă pe ecranul de pornire”. Într-o fereastră privată, jocurile dispar când aceasta se închide.",
        install: "Adaugă pe ecranul principal",
        stay: "Continuă în browser",
    },
};

export const language =
    navigator.languages.map(tag => tag.split("-")[0].replace(/^n[no]$/, "nb")).find(code => code in phrases) ?? "en";

export const words = phrases[language];
