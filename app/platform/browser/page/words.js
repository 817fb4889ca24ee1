// What the page says before the app has started, or in its place. The translations are model-made.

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
    tryAgain: "Try again",
    hintApple: "Add Remi to your home screen before the first game: tap Share, then “Add to Home Screen”. Games that you keep in the browser do not follow you there.",
    hint: "Add Remi to your home screen, and it opens like an app, even with no signal. Open the browser’s menu, and choose “Install” or “Add to Home screen”.",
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
        tryAgain: "Prøv igjen",
        hintApple: "Legg Remi på Hjem-skjermen før det første spillet: trykk på Del, og så «Legg til på Hjem-skjerm». Spill som du fører i nettleseren, blir ikke med dit.",
        hint: "Legg Remi på startskjermen, så åpnes den som en app, også uten dekning. Åpne menyen i nettleseren, og velg «Installer» eller «Legg til på startskjermen».",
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
        tryAgain: "Încearcă din nou",
        hintApple: "Adaugă Remi pe ecranul principal înainte de primul joc: apasă Partajează, apoi „Adaugă la ecranul principal”. Jocurile ținute în browser nu se mută acolo.",
        hint: "Adaugă Remi pe ecranul principal și se va deschide ca o aplicație, chiar și fără semnal. Deschide meniul browserului și alege „Instalează” sau „Adaugă pe ecranul de pornire”.",
        install: "Adaugă pe ecranul principal",
        stay: "Continuă în browser",
    },
};

export const language =
    navigator.languages.map(tag => tag.split("-")[0].replace(/^n[no]$/, "nb")).find(code => code in phrases) ?? "en";

export const words = phrases[language];
