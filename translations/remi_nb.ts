<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="nb_NO" sourcelanguage="en">
<context>
    <name>CardPad</name>
    <message>
        <source>Type a number</source>
        <translation>Skriv et tall</translation>
    </message>
    <message>
        <source>No cards</source>
        <translation>Ingen kort</translation>
    </message>
    <message>
        <source>New meld</source>
        <translation>Ny kombi</translation>
    </message>
</context>
<context>
    <name>CompactTable</name>
    <message>
        <source>Standings</source>
        <translation>Stilling</translation>
    </message>
    <message>
        <source>Full sheet</source>
        <translation>Hele arket</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>Ark</translation>
    </message>
    <message>
        <source>Places</source>
        <translation>Resultat</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Revansj</translation>
    </message>
</context>
<context>
    <name>DirectorDesk</name>
    <message>
        <source>Tables</source>
        <translation>Bord</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>Stilling</translation>
    </message>
</context>
<context>
    <name>EndView</name>
    <message>
        <source>Chips to settle, for the whole game</source>
        <translation>Sjetonger å gjøre opp for hele spillet</translation>
    </message>
    <message>
        <source>Settle up the evening</source>
        <translation>Gjør opp for kvelden</translation>
    </message>
    <message>
        <source>The last round alone</source>
        <translation>Bare siste runde</translation>
    </message>
</context>
<context>
    <name>EntryFields</name>
    <message>
        <source>Score</source>
        <translation>Poeng</translation>
    </message>
    <message>
        <source>New total</source>
        <translation>Ny sum</translation>
    </message>
</context>
<context>
    <name>EntryHeading</name>
    <message>
        <source>Score only</source>
        <translation>Bare poeng</translation>
    </message>
    <message>
        <source>Show or hide the keypad</source>
        <translation>Vis eller skjul talltastene</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Lukk</translation>
    </message>
</context>
<context>
    <name>EntryPanel</name>
    <message>
        <source>Next</source>
        <translation>Neste</translation>
    </message>
    <message>
        <source>Save anyway</source>
        <translation>Lagre likevel</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Lagre</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Kort</translation>
    </message>
    <message>
        <source>Enter</source>
        <comment>the key</comment>
        <translation>Enter</translation>
    </message>
</context>
<context>
    <name>EntryRow</name>
    <message>
        <source>More for %1</source>
        <translation>Mer for %1</translation>
    </message>
    <message>
        <source>sent</source>
        <translation>sendt</translation>
    </message>
    <message>
        <source>with %1</source>
        <translation>med %1</translation>
    </message>
    <message>
        <source>Sat out</source>
        <translation>Sto over</translation>
    </message>
    <message>
        <source>total %1</source>
        <translation>sum %1</translation>
    </message>
</context>
<context>
    <name>FaultPage</name>
    <message>
        <source>Remi cannot open its scores</source>
        <translation>Remi får ikke åpnet poengene</translation>
    </message>
    <message>
        <source>There is a good backup: %1. Restoring it keeps the damaged file too.</source>
        <translation>Det finnes en sikkerhetskopi som virker: %1. Gjenoppretter du den, beholdes også den skadde filen.</translation>
    </message>
    <message>
        <source>Restore the backup</source>
        <translation>Gjenopprett kopien</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Prøv igjen</translation>
    </message>
</context>
<context>
    <name>FieldView</name>
    <message>
        <source>Leaves, and takes the stack out of play</source>
        <translation>Går hjem og tar sjetongene ut av spillet</translation>
    </message>
    <message>
        <source>Rebuy, for the next round</source>
        <translation>Nytt innkjøp, til neste runde</translation>
    </message>
</context>
<context>
    <name>FilesPage</name>
    <message>
        <source>Export this game</source>
        <translation>Eksporter dette spillet</translation>
    </message>
    <message>
        <source>Import and export</source>
        <translation>Import og eksport</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importer</translation>
    </message>
    <message>
        <source>A spreadsheet or a Remi export</source>
        <translation>Et regneark eller en Remi-eksport</translation>
    </message>
    <message>
        <source>Text that you have copied</source>
        <translation>Tekst du har kopiert</translation>
    </message>
    <message>
        <source>Take back</source>
        <translation>Angre</translation>
    </message>
    <message>
        <source>Save as</source>
        <translation>Lagre som</translation>
    </message>
    <message>
        <source>Export every game</source>
        <translation>Eksporter alle spill</translation>
    </message>
    <message>
        <source>A picture, for the group chat</source>
        <translation>Et bilde til gruppechatten</translation>
    </message>
    <message>
        <source>PDF, to print</source>
        <translation>PDF til utskrift</translation>
    </message>
    <message>
        <source>A spreadsheet (xlsx)</source>
        <translation>Et regneark (xlsx)</translation>
    </message>
    <message>
        <source>A spreadsheet (CSV)</source>
        <translation>Et regneark (CSV)</translation>
    </message>
    <message>
        <source>JSON, for another Remi</source>
        <translation>JSON til en annen Remi</translation>
    </message>
    <message>
        <source>Backups</source>
        <translation>Sikkerhetskopier</translation>
    </message>
    <message>
        <source>Remi keeps a backup for each of the last seven days that you played. Restoring one keeps a copy of what it replaces.</source>
        <translation>Remi har en sikkerhetskopi for hver av de siste sju dagene du spilte. Gjenoppretter du en, tas det en kopi av det den erstatter.</translation>
    </message>
    <message>
        <source>Back up now</source>
        <translation>Ta en kopi nå</translation>
    </message>
    <message>
        <source>Restore a backup</source>
        <translation>Gjenopprett en kopi</translation>
    </message>
</context>
<context>
    <name>FilterFold</name>
    <message>
        <source>Show</source>
        <translation>Vis</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Fra</translation>
    </message>
    <message>
        <source>A date or a year</source>
        <translation>Dato eller årstall</translation>
    </message>
    <message>
        <source>Until</source>
        <translation>Til</translation>
    </message>
</context>
<context>
    <name>GameMenu</name>
    <message>
        <source>Redo</source>
        <translation>Gjør om</translation>
    </message>
    <message>
        <source>End it now</source>
        <translation>Avslutt nå</translation>
    </message>
    <message>
        <source>Move to the bin</source>
        <translation>Legg i papirkurven</translation>
    </message>
    <message>
        <source>Add a note</source>
        <translation>Skriv et notat</translation>
    </message>
    <message>
        <source>A note on this game</source>
        <translation>Et notat om dette spillet</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Lagre</translation>
    </message>
    <message>
        <source>Share with phones</source>
        <translation>Del med mobiler</translation>
    </message>
    <message>
        <source>Export or print</source>
        <translation>Eksporter eller skriv ut</translation>
    </message>
    <message>
        <source>Settle up</source>
        <translation>Gjør opp</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Navn</translation>
    </message>
    <message>
        <source>Starting score</source>
        <translation>Startpoeng</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Legg til</translation>
    </message>
</context>
<context>
    <name>GameOptions</name>
    <message>
        <source>First to deal</source>
        <translation>Første giver</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Spillform</translation>
    </message>
    <message>
        <source>Prize</source>
        <translation>Premie</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ingen</translation>
    </message>
    <message>
        <source>Chips</source>
        <translation>Sjetonger</translation>
    </message>
    <message>
        <source>Pay chips after each round</source>
        <translation>Betal sjetonger etter hver runde</translation>
    </message>
</context>
<context>
    <name>GameTopBar</name>
    <message>
        <source>Share</source>
        <translation>Del</translation>
    </message>
    <message>
        <source>Referee</source>
        <translation>Dommer</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regler</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Angre</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mer</translation>
    </message>
</context>
<context>
    <name>HistoryPage</name>
    <message>
        <source>Bin</source>
        <translation>Papirkurv</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historikk</translation>
    </message>
    <message>
        <source>Players and leaderboards</source>
        <translation>Spillere og topplister</translation>
    </message>
    <message>
        <source>Import and export</source>
        <translation>Import og eksport</translation>
    </message>
    <message>
        <source>Settle up</source>
        <translation>Gjør opp</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Søk</translation>
    </message>
    <message>
        <source>A name, a title or a note</source>
        <translation>Navn, tittel eller notat</translation>
    </message>
    <message>
        <source>The bin is empty. A game that you delete waits here, and can be brought back.</source>
        <translation>Papirkurven er tom. Spill du sletter, havner her og kan hentes tilbake.</translation>
    </message>
    <message>
        <source>No games here. Search for less, play one, or import your old scores.</source>
        <translation>Ingen spill her. Søk bredere, spill et, eller importer gamle resultater.</translation>
    </message>
    <message>
        <source>Tap to restore</source>
        <translation>Trykk for å gjenopprette</translation>
    </message>
</context>
<context>
    <name>HomePage</name>
    <message>
        <source>Remi</source>
        <translation>Remi</translation>
    </message>
    <message>
        <source>The referee</source>
        <translation>Dommeren</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Innstillinger</translation>
    </message>
    <message>
        <source>You play the cards. Remi keeps the score. Pick a game to begin.</source>
        <translation>Du spiller kort. Remi fører poengene. Velg et spill for å begynne.</translation>
    </message>
    <message>
        <source>The table is free. Deal another?</source>
        <translation>Bordet er ledig. Et slag til?</translation>
    </message>
</context>
<context>
    <name>ImportPage</name>
    <message>
        <source>Import</source>
        <translation>Importer</translation>
    </message>
    <message>
        <source>Totals</source>
        <translation>Poengsummer</translation>
    </message>
    <message>
        <source>If that is not right</source>
        <translation>Hvis det ikke stemmer</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Spill</translation>
    </message>
    <message>
        <source>The numbers</source>
        <translation>Tallene</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisk</translation>
    </message>
    <message>
        <source>Round scores</source>
        <translation>Rundepoeng</translation>
    </message>
    <message>
        <source>Running totals</source>
        <translation>Løpende sum</translation>
    </message>
    <message>
        <source>Dates</source>
        <translation>Datoer</translation>
    </message>
    <message>
        <source>Day first</source>
        <translation>Dag først</translation>
    </message>
    <message>
        <source>Month first</source>
        <translation>Måned først</translation>
    </message>
    <message>
        <source>Letters</source>
        <translation>Tegnsett</translation>
    </message>
    <message>
        <source>Norwegian</source>
        <translation>Norsk</translation>
    </message>
    <message>
        <source>Romanian</source>
        <translation>Rumensk</translation>
    </message>
    <message>
        <source>The players&apos; columns, with commas between</source>
        <translation>Spillernes kolonner, med komma mellom</translation>
    </message>
    <message>
        <source>The column that changes with each game</source>
        <translation>Kolonnen som endres for hvert spill</translation>
    </message>
    <message>
        <source>With no round number</source>
        <translation>Uten rundenummer</translation>
    </message>
    <message>
        <source>Count as a round</source>
        <translation>Tell som en runde</translation>
    </message>
    <message>
        <source>Leave out</source>
        <translation>Utelat</translation>
    </message>
    <message>
        <source>Answer under “%1” below.</source>
        <translation>Svar under «%1» nedenfor.</translation>
    </message>
    <message>
        <source>Sheet in the workbook</source>
        <translation>Ark i arbeidsboken</translation>
    </message>
</context>
<context>
    <name>JobBar</name>
    <message>
        <source>Working</source>
        <translation>Jobber</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Avbryt</translation>
    </message>
</context>
<context>
    <name>Keypad</name>
    <message>
        <source>Delete the last digit</source>
        <translation>Slett siste siffer</translation>
    </message>
    <message>
        <source>Plus</source>
        <translation>Pluss</translation>
    </message>
    <message>
        <source>Minus</source>
        <translation>Minus</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Kort</translation>
    </message>
</context>
<context>
    <name>LadderFields</name>
    <message>
        <source>PCR: chips for each point. Write 1, 2, 5 for a rate that rises.</source>
        <translation>PCR: sjetonger per poeng. Skriv 1, 2, 5 for en sats som stiger.</translation>
    </message>
    <message>
        <source>Rounds a step</source>
        <translation>Runder per trinn</translation>
    </message>
</context>
<context>
    <name>ListSheet</name>
    <message>
        <source>One name a line</source>
        <translation>Ett navn per linje</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Lim inn</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Legg til</translation>
    </message>
</context>
<context>
    <name>Main</name>
    <message>
        <source>Remi</source>
        <translation>Remi</translation>
    </message>
</context>
<context>
    <name>MendedSaveDialog</name>
    <message>
        <source>Cancel</source>
        <translation>Avbryt</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Erstatt</translation>
    </message>
    <message>
        <source>%1 already exists. Replace it?</source>
        <translation>%1 finnes allerede. Vil du erstatte den?</translation>
    </message>
</context>
<context>
    <name>NewGamePage</name>
    <message>
        <source>New game</source>
        <translation>Nytt spill</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regler</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>Hvem spiller?</translation>
    </message>
    <message>
        <source>Tap in seat order</source>
        <translation>Trykk i sitterekkefølge</translation>
    </message>
    <message>
        <source>Add in seat order</source>
        <translation>Legg til i sitterekkefølge</translation>
    </message>
    <message numerus="yes">
        <source>Start with %n player(s)</source>
        <translation>
            <numerusform>Start med %n spiller</numerusform>
            <numerusform>Start med %n spillere</numerusform>
        </translation>
    </message>
    <message>
        <source>Pick the players</source>
        <translation>Velg spillere</translation>
    </message>
</context>
<context>
    <name>NewTournamentPage</name>
    <message>
        <source>New tournament</source>
        <translation>Ny turnering</translation>
    </message>
    <message>
        <source>Remi 500 · 2 to 512 players</source>
        <translation>Remi 500 · 2 til 512 spillere</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Tittel</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>Hvem spiller?</translation>
    </message>
    <message>
        <source>Paste a list</source>
        <translation>Lim inn liste</translation>
    </message>
    <message>
        <source>Chips</source>
        <translation>Sjetonger</translation>
    </message>
    <message>
        <source>%1 each</source>
        <translation>%1 hver</translation>
    </message>
    <message>
        <source>Chips each</source>
        <translation>Sjetonger hver</translation>
    </message>
    <message>
        <source>Prizes</source>
        <translation>Premier</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ingen</translation>
    </message>
    <message>
        <source>First place first, such as 100, 60, 40</source>
        <translation>Førsteplassen først, f.eks. 100, 60, 40</translation>
    </message>
    <message>
        <source>The tables</source>
        <translation>Bordene</translation>
    </message>
    <message>
        <source>Draw again</source>
        <translation>Trekk på nytt</translation>
    </message>
    <message>
        <source>Table %1</source>
        <translation>Bord %1</translation>
    </message>
    <message numerus="yes">
        <source>Start with %n player(s)</source>
        <translation>
            <numerusform>Start med %n spiller</numerusform>
            <numerusform>Start med %n spillere</numerusform>
        </translation>
    </message>
    <message>
        <source>Pick the players</source>
        <translation>Velg spillere</translation>
    </message>
</context>
<context>
    <name>NoticeBar</name>
    <message>
        <source>Dismiss</source>
        <translation>Lukk</translation>
    </message>
</context>
<context>
    <name>PaymentsView</name>
    <message>
        <source>Sheet</source>
        <translation>Ark</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Runde %1</translation>
    </message>
    <message>
        <source>Correct</source>
        <translation>Rett</translation>
    </message>
</context>
<context>
    <name>PlayerMenu</name>
    <message>
        <source>Went out</source>
        <translation>Gikk ut</translation>
    </message>
    <message>
        <source>Played this round</source>
        <translation>Spilte denne runden</translation>
    </message>
    <message>
        <source>Sat out this round</source>
        <translation>Sto over denne runden</translation>
    </message>
    <message>
        <source>Bonus or penalty</source>
        <translation>Bonus eller straff</translation>
    </message>
    <message>
        <source>Points to add to the score, such as 25 or -50</source>
        <translation>Poeng som legges til, f.eks. 25 eller -50</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>Bruk</translation>
    </message>
</context>
<context>
    <name>PlayerPage</name>
    <message>
        <source>Archived</source>
        <translation>Arkivert</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mer</translation>
    </message>
    <message>
        <source>The record begins with the first finished game.</source>
        <translation>Statistikken begynner med det første fullførte spillet.</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Endre navn</translation>
    </message>
    <message>
        <source>The name, in every game</source>
        <translation>Navnet, i alle spill</translation>
    </message>
    <message>
        <source>Merge into another spelling</source>
        <translation>Slå sammen med en annen stavemåte</translation>
    </message>
    <message>
        <source>The player who gets these games. This cannot be undone.</source>
        <translation>Spilleren som får disse spillene. Dette kan ikke angres.</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>Slå sammen</translation>
    </message>
    <message>
        <source>Offer for new games again</source>
        <translation>Foreslå i nye spill igjen</translation>
    </message>
    <message>
        <source>Archive: do not offer for new games</source>
        <translation>Arkiver: ikke foreslå i nye spill</translation>
    </message>
</context>
<context>
    <name>PlayerPicker</name>
    <message>
        <source>New name</source>
        <translation>Nytt navn</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Legg til</translation>
    </message>
</context>
<context>
    <name>PlayersPage</name>
    <message>
        <source>Players</source>
        <translation>Spillere</translation>
    </message>
    <message>
        <source>By games won</source>
        <translation>Etter antall seire</translation>
    </message>
    <message>
        <source>Nobody yet. Play a game, or import your old scores.</source>
        <translation>Ingen ennå. Spill et spill, eller importer gamle resultater.</translation>
    </message>
    <message>
        <source>wins: %1</source>
        <translation>seire: %1</translation>
    </message>
</context>
<context>
    <name>Prompt</name>
    <message>
        <source>Cancel</source>
        <translation>Avbryt</translation>
    </message>
</context>
<context>
    <name>QrCode</name>
    <message>
        <source>The code to scan</source>
        <translation>Koden som skal skannes</translation>
    </message>
</context>
<context>
    <name>RankKeys</name>
    <message>
        <source>Joker</source>
        <translation>Joker</translation>
    </message>
    <message>
        <source>Take the last card back</source>
        <translation>Ta tilbake siste kort</translation>
    </message>
</context>
<context>
    <name>RefereePage</name>
    <message>
        <source>The referee</source>
        <translation>Dommeren</translation>
    </message>
    <message>
        <source>Is this a meld?</source>
        <translation>Er dette gyldig?</translation>
    </message>
</context>
<context>
    <name>RoundMenu</name>
    <message>
        <source>Who went out?</source>
        <translation>Hvem gikk ut?</translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation>Ingen</translation>
    </message>
    <message>
        <source>PCR for this round: %1</source>
        <translation>PCR for denne runden: %1</translation>
    </message>
    <message>
        <source>PCR for this round alone</source>
        <translation>PCR bare for denne runden</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>Bruk</translation>
    </message>
</context>
<context>
    <name>RuleSet</name>
    <message>
        <source>Remi 500</source>
        <translation>Remi 500</translation>
    </message>
    <message>
        <source>Norwegian Remi</source>
        <translation>Norsk Remi</translation>
    </message>
    <message>
        <source>Rummy 500</source>
        <translation>Rummy 500</translation>
    </message>
    <message>
        <source>Liverpool Rummy</source>
        <translation>Liverpool Rummy</translation>
    </message>
    <message>
        <source>Exact cut</source>
        <translation>Nøyaktig kutt</translation>
    </message>
    <message>
        <source>Shanghai Rummy</source>
        <translation>Shanghai Rummy</translation>
    </message>
    <message>
        <source>Points, highest wins</source>
        <translation>Poeng, høyest vinner</translation>
    </message>
    <message>
        <source>Points, lowest wins</source>
        <translation>Poeng, lavest vinner</translation>
    </message>
</context>
<context>
    <name>RuleSetsPage</name>
    <message>
        <source>All games</source>
        <translation>Alle spill</translation>
    </message>
    <message>
        <source>Tap a game to play it. To make house rules, copy one from its menu.</source>
        <translation>Trykk på et spill for å starte. Vil du lage husregler, kopierer du et spill fra menyen ved siden av.</translation>
    </message>
    <message>
        <source>House rules</source>
        <translation>Husregler</translation>
    </message>
    <message>
        <source>More for %1</source>
        <translation>Mer for %1</translation>
    </message>
    <message>
        <source>Add rules from a file</source>
        <translation>Legg til regler fra fil</translation>
    </message>
    <message>
        <source>Read the rules</source>
        <translation>Les reglene</translation>
    </message>
    <message>
        <source>Save a blank sheet, to print</source>
        <translation>Lagre et tomt ark til utskrift</translation>
    </message>
    <message>
        <source>Change them</source>
        <translation>Endre dem</translation>
    </message>
    <message>
        <source>Copy as house rules</source>
        <translation>Kopier som husregler</translation>
    </message>
    <message>
        <source>Save as a file, to share</source>
        <translation>Lagre som fil til deling</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Fjern</translation>
    </message>
</context>
<context>
    <name>RulesEditorPage</name>
    <message>
        <source>House rules</source>
        <translation>Husregler</translation>
    </message>
    <message>
        <source>Games that have begun keep their rules</source>
        <translation>Påbegynte spill beholder reglene sine</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Fjern</translation>
    </message>
    <message>
        <source>Save the rules</source>
        <translation>Lagre reglene</translation>
    </message>
</context>
<context>
    <name>RulesPage</name>
    <message>
        <source>Rules</source>
        <translation>Regler</translation>
    </message>
    <message>
        <source>Card values</source>
        <translation>Kortverdier</translation>
    </message>
    <message>
        <source>Melded</source>
        <translation>Lagt ned</translation>
    </message>
    <message>
        <source>Left in hand</source>
        <translation>På hånden</translation>
    </message>
    <message>
        <source>Contracts</source>
        <translation>Krav</translation>
    </message>
    <message>
        <source>† The published rules leave this open, so Remi decides it.</source>
        <translation>† De publiserte reglene lar dette stå åpent, så Remi bestemmer.</translation>
    </message>
</context>
<context>
    <name>RunningGame</name>
    <message>
        <source>Continue</source>
        <translation>Fortsett</translation>
    </message>
</context>
<context>
    <name>ScoreSheet</name>
    <message>
        <source>Show round scores</source>
        <translation>Vis rundepoeng</translation>
    </message>
    <message>
        <source>Show running totals</source>
        <translation>Vis løpende sum</translation>
    </message>
    <message>
        <source>Running totals</source>
        <translation>Løpende sum</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Sum</translation>
    </message>
</context>
<context>
    <name>SeatsSheet</name>
    <message>
        <source>Tap everyone in the new order</source>
        <translation>Trykk på alle i ny rekkefølge</translation>
    </message>
</context>
<context>
    <name>SettingsPage</name>
    <message>
        <source>Settings</source>
        <translation>Innstillinger</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Språk</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Som systemet</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Tema</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Lyst</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Mørkt</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>Tekststørrelse</translation>
    </message>
    <message>
        <source>Keep the screen awake in a game</source>
        <translation>Hold skjermen på under spill</translation>
    </message>
    <message>
        <source>Your scores are in</source>
        <translation>Poengene dine ligger i</translation>
    </message>
    <message>
        <source>Automatic backups are in</source>
        <translation>Automatiske sikkerhetskopier ligger i</translation>
    </message>
    <message>
        <source>Show the folder</source>
        <translation>Vis mappen</translation>
    </message>
    <message>
        <source>Remi %1</source>
        <translation>Remi %1</translation>
    </message>
</context>
<context>
    <name>SettlePage</name>
    <message>
        <source>Settle up</source>
        <translation>Gjør opp</translation>
    </message>
    <message>
        <source>In the fewest payments</source>
        <translation>Med færrest mulig betalinger</translation>
    </message>
    <message>
        <source>No game has been played for chips yet. Switch them on when you start one.</source>
        <translation>Ingen spill er spilt om sjetonger ennå. Slå dem på når du starter et spill.</translation>
    </message>
    <message>
        <source>Nobody owes anything for the games that are ticked.</source>
        <translation>Ingen skylder noe for spillene som er krysset av.</translation>
    </message>
    <message>
        <source>What one chip is worth, if you play for money</source>
        <translation>Hva én sjetong er verdt, hvis dere spiller om penger</translation>
    </message>
    <message>
        <source>Such as 0.25</source>
        <translation>F.eks. 0,25</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Spill</translation>
    </message>
    <message>
        <source>Copy the list</source>
        <translation>Kopier listen</translation>
    </message>
</context>
<context>
    <name>SharePage</name>
    <message>
        <source>Share with phones</source>
        <translation>Del med mobiler</translation>
    </message>
    <message>
        <source>No phone can reach this address. Join the Wi-Fi that the phones are on, or start a hotspot.</source>
        <translation>Ingen mobil kan nå denne adressen. Koble til samme wifi som mobilene, eller slå på internettdeling.</translation>
    </message>
    <message>
        <source>Scan it with the camera of a phone on the same network.</source>
        <translation>Skann den med kameraet på en mobil i samme nettverk.</translation>
    </message>
    <message>
        <source>Copy the address %1</source>
        <translation>Kopier adressen %1</translation>
    </message>
    <message>
        <source>Save a round by itself once everyone has sent theirs</source>
        <translation>Lagre runden automatisk når alle har sendt</translation>
    </message>
    <message>
        <source>On their own phones</source>
        <translation>På egen mobil</translation>
    </message>
    <message>
        <source>No phone has taken a seat yet</source>
        <translation>Ingen mobil har tatt plass ennå</translation>
    </message>
    <message>
        <source>Free the seat</source>
        <translation>Frigi plassen</translation>
    </message>
    <message>
        <source>Free the seat of %1</source>
        <translation>Frigi plassen til %1</translation>
    </message>
    <message>
        <source>Anyone with the address can watch and take a free seat. It is not encrypted, so use a network that you trust.</source>
        <translation>Alle som har adressen, kan se på og ta en ledig plass. Ingenting krypteres, så bruk et nettverk du stoler på.</translation>
    </message>
    <message>
        <source>Stop sharing</source>
        <translation>Stopp deling</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Ferdig</translation>
    </message>
</context>
<context>
    <name>SheetRow</name>
    <message>
        <source>Round %1</source>
        <translation>Runde %1</translation>
    </message>
</context>
<context>
    <name>SheetTotal</name>
    <message>
        <source>Chips: %1</source>
        <translation>Sjetonger: %1</translation>
    </message>
</context>
<context>
    <name>StartChoices</name>
    <message>
        <source>New game</source>
        <translation>Nytt spill</translation>
    </message>
    <message>
        <source>All games</source>
        <translation>Alle spill</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Spill igjen</translation>
    </message>
    <message>
        <source>Tournament</source>
        <translation>Turnering</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historikk</translation>
    </message>
</context>
<context>
    <name>SuitedKeys</name>
    <message>
        <source>Spades</source>
        <translation>Spar</translation>
    </message>
    <message>
        <source>Hearts</source>
        <translation>Hjerter</translation>
    </message>
    <message>
        <source>Diamonds</source>
        <translation>Ruter</translation>
    </message>
    <message>
        <source>Clubs</source>
        <translation>Kløver</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Tøm</translation>
    </message>
</context>
<context>
    <name>SystemFileDialog</name>
    <message>
        <source>Save as</source>
        <translation>Lagre som</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Lagre</translation>
    </message>
    <message>
        <source>Open</source>
        <comment>a file</comment>
        <translation>Åpne</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Avbryt</translation>
    </message>
</context>
<context>
    <name>TableMenu</name>
    <message>
        <source>Someone joins</source>
        <translation>Noen blir med</translation>
    </message>
    <message>
        <source>Someone leaves</source>
        <translation>Noen går hjem</translation>
    </message>
    <message>
        <source>Who leaves?</source>
        <translation>Hvem går hjem?</translation>
    </message>
    <message>
        <source>Change seats</source>
        <translation>Bytt plasser</translation>
    </message>
</context>
<context>
    <name>TablePanel</name>
    <message>
        <source>Done</source>
        <translation>Ferdig</translation>
    </message>
</context>
<context>
    <name>TablesView</name>
    <message>
        <source>Round %1</source>
        <translation>Runde %1</translation>
    </message>
    <message>
        <source>The round before</source>
        <translation>Forrige runde</translation>
    </message>
    <message>
        <source>The round after</source>
        <translation>Neste runde</translation>
    </message>
</context>
<context>
    <name>TallyTray</name>
    <message>
        <source>Which?</source>
        <translation>Hvilket?</translation>
    </message>
    <message>
        <source>Tap in one meld, or cards laid off. Then New meld.</source>
        <translation>Tast inn én kombinasjon, eller kort som er bygd på. Så «Ny kombi».</translation>
    </message>
    <message>
        <source>Tap each card in the hand.</source>
        <translation>Trykk på hvert kort på hånden.</translation>
    </message>
</context>
<context>
    <name>TappedCard</name>
    <message>
        <source>Take away %1</source>
        <translation>Ta bort %1</translation>
    </message>
    <message>
        <source>Joker</source>
        <translation>Joker</translation>
    </message>
</context>
<context>
    <name>TopBar</name>
    <message>
        <source>Close</source>
        <translation>Lukk</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Tilbake</translation>
    </message>
</context>
<context>
    <name>TournamentPage</name>
    <message>
        <source>Late entry</source>
        <translation>Etterpåmelding</translation>
    </message>
    <message>
        <source>Open the wall display</source>
        <translation>Åpne storskjermen</translation>
    </message>
</context>
<context>
    <name>Tr</name>
    <message numerus="yes">
        <source>%n point(s) in hand.</source>
        <translation>
            <numerusform>%n poeng på hånden.</numerusform>
            <numerusform>%n poeng på hånden.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Wrote %n game(s) to %1.</source>
        <translation>
            <numerusform>Skrev %n spill til %1.</numerusform>
            <numerusform>Skrev %n spill til %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>a tournament needs its first seating.</source>
        <translation>en turnering må ha sin første bordplassering.</translation>
    </message>
    <message>
        <source>is not a UUID.</source>
        <translation>er ikke en UUID.</translation>
    </message>
    <message>
        <source>is not a date as YYYY-MM-DD.</source>
        <translation>er ikke en dato på formen ÅÅÅÅ-MM-DD.</translation>
    </message>
    <message>
        <source>%1 is named twice.</source>
        <translation>%1 er nevnt to ganger.</translation>
    </message>
    <message>
        <source>At least two must play a round.</source>
        <translation>Minst to må spille en runde.</translation>
    </message>
    <message>
        <source>a tournament is a knock-out.</source>
        <translation>en turnering spilles som knockout.</translation>
    </message>
    <message>
        <source>sits twice in this round.</source>
        <translation>har to plasser i denne runden.</translation>
    </message>
    <message>
        <source>has no entries.</source>
        <translation>har ingen føringer.</translation>
    </message>
    <message>
        <source>needs a table, and a PCR just if the game has chips.</source>
        <translation>må ha et bord, og en PCR hvis og bare hvis spillet har sjetonger.</translation>
    </message>
    <message>
        <source>This JSON is not an export from Remi.</source>
        <translation>Denne JSON-filen er ikke en eksport fra Remi.</translation>
    </message>
    <message>
        <source>This export comes from a newer Remi.</source>
        <translation>Denne eksporten kommer fra en nyere Remi.</translation>
    </message>
    <message>
        <source>Row %1, column %2</source>
        <translation>Rad %1, kolonne %2</translation>
    </message>
    <message>
        <source>the sheet has a row for each player in each round. Remi reads a column for each player, or a row for each player with a column for each round.</source>
        <translation>arket har en rad for hver spiller i hver runde. Remi leser en kolonne per spiller, eller en rad per spiller med en kolonne per runde.</translation>
    </message>
    <message>
        <source>no heading in this row is “%1”.</source>
        <translation>ingen overskrift i denne raden er «%1».</translation>
    </message>
    <message>
        <source>The sheet has more than %1 columns.</source>
        <translation>Arket har mer enn %1 kolonner.</translation>
    </message>
    <message>
        <source>Row %1 opens a quotation mark that is never closed.</source>
        <translation>Rad %1 åpner et anførselstegn som aldri lukkes.</translation>
    </message>
    <message>
        <source>The file&apos;s name must end in .csv, .xlsx, .json, .pdf or .png.</source>
        <translation>Filnavnet må slutte på .csv, .xlsx, .json, .pdf eller .png.</translation>
    </message>
    <message>
        <source>A picture shows one game. Use PDF for all of them.</source>
        <translation>Et bilde viser ett spill. Bruk PDF for å få med alle.</translation>
    </message>
    <message>
        <source>There are no games to export.</source>
        <translation>Det er ingen spill å eksportere.</translation>
    </message>
    <message>
        <source>This is an old or encrypted Excel file. Save it as plain xlsx or CSV.</source>
        <translation>Dette er en gammel eller kryptert Excel-fil. Lagre den som vanlig xlsx eller CSV.</translation>
    </message>
    <message>
        <source>This is a database. To bring back a backup, restore it instead.</source>
        <translation>Dette er en database. Vil du hente tilbake en sikkerhetskopi, må du gjenopprette den i stedet.</translation>
    </message>
    <message>
        <source>This build of Remi cannot read spreadsheets, or write xlsx. Use JSON.</source>
        <translation>Denne utgaven av Remi kan ikke lese regneark eller skrive xlsx. Bruk JSON.</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Plass</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Spiller</translation>
    </message>
    <message>
        <source>Chips</source>
        <translation>Sjetonger</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Sum</translation>
    </message>
    <message>
        <source>Prize</source>
        <translation>Premie</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Runde</translation>
    </message>
    <message>
        <source>Deal %1</source>
        <translation>Gi %1 kort</translation>
    </message>
    <message>
        <source>A picture holds %1 rounds at most. Use PDF.</source>
        <translation>Et bilde rommer høyst %1 runder. Bruk PDF.</translation>
    </message>
    <message>
        <source>Row %1 has no scores, and is left out.</source>
        <translation>Rad %1 har ingen poeng og utelates.</translation>
    </message>
    <message>
        <source>“%1” is not a date with a day, a month and a year, in the order of the others.</source>
        <translation>«%1» er ikke en dato med dag, måned og år i samme rekkefølge som de andre.</translation>
    </message>
    <message>
        <source>Row %1 is a further total, and is left out.</source>
        <translation>Rad %1 er enda en poengsum og utelates.</translation>
    </message>
    <message>
        <source>this game has too many players.</source>
        <translation>dette spillet har for mange spillere.</translation>
    </message>
    <message>
        <source>%1 has two scores in this round.</source>
        <translation>%1 har fått poeng to ganger i denne runden.</translation>
    </message>
    <message>
        <source>Remi finds no two players here. It needs their names above columns of scores, or at the start of rows.</source>
        <translation>Remi finner ikke to spillere her. Navnene må stå over kolonner med poeng, eller først i radene.</translation>
    </message>
    <message>
        <source>Remi finds no scores. It needs players&apos; names above columns of numbers, or at the start of rows.</source>
        <translation>Remi finner ingen poeng. Spillernes navn må stå over kolonner med tall, eller først i radene.</translation>
    </message>
    <message>
        <source>%1 starts the sums of the rounds before it, so they are read as totals.</source>
        <translation>%1: her begynner summene av rundene foran, så de leses som poengsummer.</translation>
    </message>
    <message>
        <source>this is the only score of its round. A blank means sat out, so write 0 for a zero.</source>
        <translation>dette er det eneste tallet i runden. Tomt felt betyr «sto over», så skriv 0 for null.</translation>
    </message>
    <message>
        <source>The last round equals the totals, so the numbers are read as running totals.</source>
        <translation>Siste runde er lik poengsummene, så tallene leses som løpende summer.</translation>
    </message>
    <message>
        <source>%1: the sheet gives %2 a total of %3, but the rounds add up to %4.</source>
        <translation>%1: arket gir %2 poengsummen %3, men rundene blir til sammen %4.</translation>
    </message>
    <message>
        <source>The file is not an xlsx workbook, or it is damaged.</source>
        <translation>Filen er ikke en xlsx-arbeidsbok, eller den er skadet.</translation>
    </message>
    <message>
        <source>A game is being scored</source>
        <translation>Et spill pågår</translation>
    </message>
    <message>
        <source>“%1” is not an IPv4 address and a port, such as 0.0.0.0:8500.</source>
        <translation>«%1» er ikke en IPv4-adresse med port, som 0.0.0.0:8500.</translation>
    </message>
    <message>
        <source>Deals</source>
        <translation>Giver</translation>
    </message>
    <message>
        <source>Table %1, seat %2</source>
        <translation>Bord %1, plass %2</translation>
    </message>
    <message>
        <source>PCR %1</source>
        <translation>PCR %1</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>Spillet er slutt</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Runde %1</translation>
    </message>
    <message>
        <source>Waiting for the host to save the round.</source>
        <translation>Venter på at verten lagrer runden.</translation>
    </message>
    <message>
        <source>Waiting for %1.</source>
        <translation>Venter på %1.</translation>
    </message>
    <message>
        <source>You sent %1</source>
        <translation>Du sendte %1</translation>
    </message>
    <message>
        <source>Round %1 is saved. Your score: %2</source>
        <translation>Runde %1 er lagret. Dine poeng: %2</translation>
    </message>
    <message>
        <source>Round %1 is saved. You sat out.</source>
        <translation>Runde %1 er lagret. Du sto over.</translation>
    </message>
    <message>
        <source>Remi cannot listen on %1: %2.</source>
        <translation>Remi kan ikke lytte på %1: %2.</translation>
    </message>
    <message>
        <source>Melded</source>
        <translation>Lagt ned</translation>
    </message>
    <message>
        <source>Hand</source>
        <translation>Hånd</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Poeng</translation>
    </message>
    <message>
        <source>Score %1 · new total %2</source>
        <translation>Poeng %1 · ny sum %2</translation>
    </message>
    <message>
        <source>A number is missing. A blank is not a zero.</source>
        <translation>Et tall mangler. Tomt felt er ikke null.</translation>
    </message>
    <message>
        <source>Sent to the host.</source>
        <translation>Sendt til verten.</translation>
    </message>
    <message>
        <source>Sent. It replaces what you sent before.</source>
        <translation>Sendt. Det erstatter det du sendte før.</translation>
    </message>
    <message>
        <source>The host had this already. It counts once.</source>
        <translation>Verten hadde dette fra før. Det teller én gang.</translation>
    </message>
    <message>
        <source>Round %1 was saved with these numbers. They count once.</source>
        <translation>Runde %1 ble lagret med disse tallene. De teller én gang.</translation>
    </message>
    <message>
        <source>Round %1 is over for you, so this does not count.</source>
        <translation>Runde %1 er over for deg, så dette teller ikke.</translation>
    </message>
    <message>
        <source>That game is over, so this does not count.</source>
        <translation>Det spillet er slutt, så dette teller ikke.</translation>
    </message>
    <message>
        <source>Who are you?</source>
        <translation>Hvem er du?</translation>
    </message>
    <message>
        <source>Find your name</source>
        <translation>Finn navnet ditt</translation>
    </message>
    <message>
        <source>On another phone</source>
        <translation>På en annen mobil</translation>
    </message>
    <message>
        <source>That is me</source>
        <translation>Det er meg</translation>
    </message>
    <message>
        <source>Just watch</source>
        <translation>Bare se på</translation>
    </message>
    <message>
        <source>Pick your name</source>
        <translation>Velg navnet ditt</translation>
    </message>
    <message>
        <source>I went out</source>
        <translation>Jeg gikk ut</translation>
    </message>
    <message>
        <source>Enter yours</source>
        <translation>Før inn dine</translation>
    </message>
    <message>
        <source>Go on typing</source>
        <translation>Skriv videre</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Endre</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Lukk</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Neste</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>Send</translation>
    </message>
    <message>
        <source>Send anyway</source>
        <translation>Send likevel</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Kort</translation>
    </message>
    <message>
        <source>Your table</source>
        <translation>Ditt bord</translation>
    </message>
    <message>
        <source>Joker</source>
        <translation>Joker</translation>
    </message>
    <message>
        <source>Next meld</source>
        <translation>Neste kombi</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Slett</translation>
    </message>
    <message>
        <source>Tap each card.</source>
        <translation>Trykk på hvert kort.</translation>
    </message>
    <message>
        <source>What did it count as?</source>
        <translation>Hva telte det som?</translation>
    </message>
    <message>
        <source>Score sheet</source>
        <translation>Poengark</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>Stilling</translation>
    </message>
    <message>
        <source>Show everyone</source>
        <translation>Vis alle</translation>
    </message>
    <message>
        <source>To settle up</source>
        <translation>Å gjøre opp</translation>
    </message>
    <message>
        <source>Sending…</source>
        <translation>Sender…</translation>
    </message>
    <message>
        <source>Not sent yet. It goes as soon as the host can be reached.</source>
        <translation>Ikke sendt ennå. Det sendes så snart verten kan nås.</translation>
    </message>
    <message>
        <source>The round ended before you sent yours, so what you typed does not count.</source>
        <translation>Runden var over før du sendte, så det du skrev, teller ikke.</translation>
    </message>
    <message>
        <source>No connection to the host. Trying again…</source>
        <translation>Ingen kontakt med verten. Prøver igjen…</translation>
    </message>
    <message>
        <source>This game is not shared any more. Ask the host for a new code.</source>
        <translation>Dette spillet deles ikke lenger. Be verten om en ny kode.</translation>
    </message>
    <message>
        <source>The host cannot store this just now.</source>
        <translation>Verten kan ikke lagre dette akkurat nå.</translation>
    </message>
    <message>
        <source>This phone has no seat. Pick your name first.</source>
        <translation>Denne mobilen har ingen plass. Velg navnet ditt først.</translation>
    </message>
    <message>
        <source>The game has just changed. Try again.</source>
        <translation>Spillet ble nettopp endret. Prøv igjen.</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Dratt</translation>
    </message>
    <message>
        <source>Out</source>
        <translation>Utslått</translation>
    </message>
    <message>
        <source>%1 to go</source>
        <translation>%1 igjen</translation>
    </message>
    <message>
        <source>Leads</source>
        <translation>Leder</translation>
    </message>
    <message numerus="yes">
        <source>%1 and %n more</source>
        <translation>
            <numerusform>%1 og %n til</numerusform>
            <numerusform>%1 og %n til</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 point(s)</source>
        <translation>
            <numerusform>%1 poeng</numerusform>
            <numerusform>%1 poeng</numerusform>
        </translation>
    </message>
    <message>
        <source>prize %1</source>
        <translation>premie %1</translation>
    </message>
    <message>
        <source>No chips change hands</source>
        <translation>Ingen sjetonger skifter eier</translation>
    </message>
    <message>
        <source>This round is not counted</source>
        <translation>Denne runden teller ikke</translation>
    </message>
    <message>
        <source>%1 collects %2</source>
        <translation>%1 får %2</translation>
    </message>
    <message>
        <source>%1 share %2</source>
        <translation>%1 deler %2</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s) × %1</source>
        <translation>
            <numerusform>%n poeng × %1</numerusform>
            <numerusform>%n poeng × %1</numerusform>
        </translation>
    </message>
    <message>
        <source>all they had</source>
        <translation>alt som var igjen</translation>
    </message>
    <message numerus="yes">
        <source>split %n ways</source>
        <translation>
            <numerusform>delt på %n</numerusform>
            <numerusform>delt på %n</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is out of chips.</source>
        <translation>%1 er tom for sjetonger.</translation>
    </message>
    <message>
        <source>was %1</source>
        <translation>var %1</translation>
    </message>
    <message>
        <source>was blank</source>
        <translation>var tomt</translation>
    </message>
    <message>
        <source>sat out</source>
        <translation>sto over</translation>
    </message>
    <message>
        <source>with %1</source>
        <translation>med %1</translation>
    </message>
    <message>
        <source>not counted</source>
        <translation>teller ikke</translation>
    </message>
    <message>
        <source>%1, round %2: %3</source>
        <translation>%1, runde %2: %3</translation>
    </message>
    <message>
        <source>in hand</source>
        <translation>på hånden</translation>
    </message>
    <message>
        <source>meld</source>
        <translation>kombinasjon</translation>
    </message>
    <message>
        <source>laid off</source>
        <translation>bygd på</translation>
    </message>
    <message>
        <source>Sat out</source>
        <translation>Sto over</translation>
    </message>
    <message>
        <source>From table %1</source>
        <translation>Fra bord %1</translation>
    </message>
    <message>
        <source>Sent %1</source>
        <translation>Sendte %1</translation>
    </message>
    <message>
        <source>Table %1</source>
        <translation>Bord %1</translation>
    </message>
    <message>
        <source>Next round</source>
        <translation>Neste runde</translation>
    </message>
    <message>
        <source>%1 is out, in place %2</source>
        <translation>%1 er ute, på %2. plass</translation>
    </message>
    <message>
        <source>The final table is drawn</source>
        <translation>Finalebordet er trukket</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n table(s) reported</source>
        <translation>
            <numerusform>%1 av %n bord meldt inn</numerusform>
            <numerusform>%1 av %n bord meldt inn</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 cannot be written: %2.</source>
        <translation>Kan ikke skrive til %1: %2.</translation>
    </message>
    <message>
        <source>%1 is empty.</source>
        <translation>%1 er tom.</translation>
    </message>
    <message>
        <source>%1 is the database itself. Choose another file.</source>
        <translation>%1 er selve databasen. Velg en annen fil.</translation>
    </message>
    <message>
        <source>%1 cannot be read: %2.</source>
        <translation>Kan ikke lese %1: %2.</translation>
    </message>
    <message>
        <source>Remi cannot read the encoding %1 here. Save the file as UTF-8.</source>
        <translation>Remi kan ikke lese tegnsettet %1 her. Lagre filen som UTF-8.</translation>
    </message>
    <message>
        <source>%1 is larger than the limit of %2.</source>
        <translation>%1 er større enn grensen på %2.</translation>
    </message>
    <message>
        <source>The file is not text, or it is damaged.</source>
        <translation>Filen er ikke tekst, eller den er skadet.</translation>
    </message>
    <message>
        <source>This game was changed elsewhere, so nothing was saved. Check it and try again.</source>
        <translation>Spillet ble endret et annet sted, så ingenting ble lagret. Se over det og prøv igjen.</translation>
    </message>
    <message>
        <source>There is nothing to undo.</source>
        <translation>Det er ingenting å angre.</translation>
    </message>
    <message>
        <source>There is nothing to redo.</source>
        <translation>Det er ingenting å gjøre om.</translation>
    </message>
    <message>
        <source>There is no import %1.</source>
        <translation>Import %1 finnes ikke.</translation>
    </message>
    <message>
        <source>%1, with %2.</source>
        <translation>%1, med %2.</translation>
    </message>
    <message numerus="yes">
        <source>%n new game(s)</source>
        <translation>
            <numerusform>%n nytt spill</numerusform>
            <numerusform>%n nye spill</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n round(s)</source>
        <translation>
            <numerusform>%n runde</numerusform>
            <numerusform>%n runder</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Remi has %n game(s) of the file already.</source>
        <translation>
            <numerusform>Remi har allerede %n spill fra filen.</numerusform>
            <numerusform>Remi har allerede %n spill fra filen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Not read as scores: %1.</source>
        <translation>Ikke lest som poeng: %1.</translation>
    </message>
    <message numerus="yes">
        <source>Removed %n game(s).</source>
        <translation>
            <numerusform>Fjernet %n spill.</numerusform>
            <numerusform>Fjernet %n spill.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Kept %n game(s) that had been changed since.</source>
        <translation>
            <numerusform>Beholdt %n spill som er endret i ettertid.</numerusform>
            <numerusform>Beholdt %n spill som er endret i ettertid.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is a %1 already. If they are one person, merge them.</source>
        <translation>%1 finnes fra før. Er det samme person, kan du slå dem sammen.</translation>
    </message>
    <message>
        <source>%1 and %2 both played in game %3, so they cannot be merged.</source>
        <translation>Både %1 og %2 var med i spill %3, så de kan ikke slås sammen.</translation>
    </message>
    <message>
        <source>Cancelled. Nothing was changed.</source>
        <translation>Avbrutt. Ingenting ble endret.</translation>
    </message>
    <message>
        <source>%1 is built in, and cannot be removed.</source>
        <translation>%1 er innebygd og kan ikke fjernes.</translation>
    </message>
    <message>
        <source>%1 pays %2</source>
        <translation>%1 betaler %2</translation>
    </message>
    <message>
        <source>Nobody owes anything.</source>
        <translation>Ingen skylder noe.</translation>
    </message>
    <message>
        <source>This game is not shared.</source>
        <translation>Dette spillet deles ikke.</translation>
    </message>
    <message>
        <source>That player is not in this game.</source>
        <translation>Den spilleren er ikke med i dette spillet.</translation>
    </message>
    <message>
        <source>This phone has the seat of %1. The host can free it.</source>
        <translation>Denne mobilen har plassen til %1. Verten kan frigi den.</translation>
    </message>
    <message>
        <source>Another phone has the seat of %1. The host can free it.</source>
        <translation>En annen mobil har plassen til %1. Verten kan frigi den.</translation>
    </message>
    <message>
        <source>The automatic backup failed. %1</source>
        <translation>Den automatiske sikkerhetskopieringen mislyktes. %1</translation>
    </message>
    <message>
        <source>The backup is restored. What it replaced is kept in %1.</source>
        <translation>Sikkerhetskopien er gjenopprettet. Det den erstattet, ligger i %1.</translation>
    </message>
    <message>
        <source>Chips by round</source>
        <translation>Sjetonger etter hver runde</translation>
    </message>
    <message>
        <source>Totals by round</source>
        <translation>Sum etter hver runde</translation>
    </message>
    <message>
        <source>No round was played</source>
        <translation>Ingen runder ble spilt</translation>
    </message>
    <message>
        <source>%1 each</source>
        <translation>%1 hver</translation>
    </message>
    <message>
        <source>%1, after a play-off</source>
        <translation>%1, etter omspill</translation>
    </message>
    <message>
        <source>%1, %2 ahead of %3</source>
        <translation>%1, %2 foran %3</translation>
    </message>
    <message>
        <source>Round %1 was saved elsewhere. Saving now replaces it with what you typed.</source>
        <translation>Runde %1 ble lagret et annet sted. Lagrer du nå, erstattes den av det du har skrevet.</translation>
    </message>
    <message>
        <source>This game was changed elsewhere, so the round that you were typing is closed.</source>
        <translation>Spillet ble endret et annet sted, så runden du førte inn, er lukket.</translation>
    </message>
    <message>
        <source>Round %1 is half typed. First save it, or close it and clear it.</source>
        <translation>Runde %1 er halvveis ført inn. Lagre den først, eller lukk og tøm den.</translation>
    </message>
    <message>
        <source>PCR</source>
        <translation>PCR</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Poeng</translation>
    </message>
    <message>
        <source>%1 went out</source>
        <translation>%1 gikk ut</translation>
    </message>
    <message>
        <source>Nobody went out</source>
        <translation>Ingen gikk ut</translation>
    </message>
    <message>
        <source>Who went out?</source>
        <translation>Hvem gikk ut?</translation>
    </message>
    <message>
        <source>%1, melded</source>
        <translation>%1, lagt ned</translation>
    </message>
    <message>
        <source>%1, in hand</source>
        <translation>%1, på hånden</translation>
    </message>
    <message>
        <source>%1, score</source>
        <translation>%1, poeng</translation>
    </message>
    <message>
        <source>Their phone sent %1.</source>
        <translation>Mobilen sendte %1.</translation>
    </message>
    <message numerus="yes">
        <source>%1, %n game(s)</source>
        <translation>
            <numerusform>%1, %n spill</numerusform>
            <numerusform>%1, %n spill</numerusform>
        </translation>
    </message>
    <message>
        <source>First copy the scores, with the players&apos; names, from a spreadsheet or a note.</source>
        <translation>Kopier først poengene, med spillernes navn, fra et regneark eller et notat.</translation>
    </message>
    <message>
        <source>Pasted text</source>
        <translation>Innlimt tekst</translation>
    </message>
    <message>
        <source>All games</source>
        <translation>Alle spill</translation>
    </message>
    <message>
        <source>Tournaments</source>
        <translation>Turneringer</translation>
    </message>
    <message>
        <source>Anyone</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>from %1</source>
        <translation>fra %1</translation>
    </message>
    <message>
        <source>until %1</source>
        <translation>til %1</translation>
    </message>
    <message>
        <source>Games won tonight: %1</source>
        <translation>Seire i kveld: %1</translation>
    </message>
    <message>
        <source>Correct round %1</source>
        <translation>Rett runde %1</translation>
    </message>
    <message>
        <source>Round %1 saved</source>
        <translation>Runde %1 lagret</translation>
    </message>
    <message>
        <source>Corrected</source>
        <translation>Rettet</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>I dag</translation>
    </message>
    <message>
        <source>Yesterday</source>
        <translation>I går</translation>
    </message>
    <message>
        <source>The game is back in the history.</source>
        <translation>Spillet er tilbake i historikken.</translation>
    </message>
    <message numerus="yes">
        <source>And %n more.</source>
        <translation>
            <numerusform>Og %n til.</numerusform>
            <numerusform>Og %n til.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Imported %n game(s).</source>
        <translation>
            <numerusform>Importerte %n spill.</numerusform>
            <numerusform>Importerte %n spill.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 takes %n player(s) at most.</source>
        <translation>
            <numerusform>%1 har plass til høyst %n spiller.</numerusform>
            <numerusform>%1 har plass til høyst %n spillere.</numerusform>
        </translation>
    </message>
    <message>
        <source>Play %1</source>
        <translation>Spill %1</translation>
    </message>
    <message>
        <source>Rounds a step</source>
        <translation>Runder per trinn</translation>
    </message>
    <message>
        <source>A game with chips needs a PCR.</source>
        <translation>Et spill med sjetonger må ha en PCR.</translation>
    </message>
    <message>
        <source>No end</source>
        <translation>Uten slutt</translation>
    </message>
    <message>
        <source>To a target</source>
        <translation>Til et mål</translation>
    </message>
    <message>
        <source>Quick game</source>
        <translation>Hurtigspill</translation>
    </message>
    <message>
        <source>Knock-out</source>
        <translation>Knockout</translation>
    </message>
    <message>
        <source>To %1 points</source>
        <translation>Til %1 poeng</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Mål</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Runder</translation>
    </message>
    <message>
        <source>Chips each</source>
        <translation>Sjetonger hver</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ingen</translation>
    </message>
    <message>
        <source>On a tab</source>
        <translation>På krita</translation>
    </message>
    <message>
        <source>rising PCR</source>
        <translation>stigende PCR</translation>
    </message>
    <message>
        <source>Club night</source>
        <translation>Klubbkveld</translation>
    </message>
    <message numerus="yes">
        <source>A tournament takes %n player(s) at most.</source>
        <translation>
            <numerusform>En turnering har plass til høyst %n spiller.</numerusform>
            <numerusform>En turnering har plass til høyst %n spillere.</numerusform>
        </translation>
    </message>
    <message>
        <source>Prizes</source>
        <translation>Premier</translation>
    </message>
    <message>
        <source>To put the chips right</source>
        <translation>Rett opp sjetongene</translation>
    </message>
    <message>
        <source>Chip tab</source>
        <translation>Sjetongsaldo</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Spill</translation>
    </message>
    <message>
        <source>Average</source>
        <translation>Snitt</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>Beste</translation>
    </message>
    <message>
        <source>Goes out</source>
        <translation>Går ut</translation>
    </message>
    <message>
        <source>Average for each contract</source>
        <translation>Snitt for hvert krav</translation>
    </message>
    <message>
        <source>Latest</source>
        <translation>Siste</translation>
    </message>
    <message>
        <source>Recent totals</source>
        <translation>Siste poengsummer</translation>
    </message>
    <message>
        <source>Head to head</source>
        <translation>Innbyrdes</translation>
    </message>
    <message>
        <source>Games finished ahead, and behind</source>
        <translation>Spill med bedre og dårligere plassering</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>På rad</translation>
    </message>
    <message>
        <source>Best streak</source>
        <translation>Flest på rad</translation>
    </message>
    <message>
        <source>Chips won</source>
        <translation>Sjetonger vunnet</translation>
    </message>
    <message>
        <source>Chips lost</source>
        <translation>Sjetonger tapt</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s)</source>
        <translation>
            <numerusform>%n spill</numerusform>
            <numerusform>%n spill</numerusform>
        </translation>
    </message>
    <message>
        <source>average %1</source>
        <translation>snitt %1</translation>
    </message>
    <message>
        <source>Archived</source>
        <translation>Arkivert</translation>
    </message>
    <message>
        <source>No finished game here</source>
        <translation>Ingen fullførte spill her</translation>
    </message>
    <message>
        <source>any %1</source>
        <translation>%1 i valgfri farge</translation>
    </message>
    <message>
        <source>the %1 of spades</source>
        <translation>spar %1</translation>
    </message>
    <message>
        <source>the %1 of hearts</source>
        <translation>hjerter %1</translation>
    </message>
    <message>
        <source>the %1 of diamonds</source>
        <translation>ruter %1</translation>
    </message>
    <message>
        <source>the %1 of clubs</source>
        <translation>kløver %1</translation>
    </message>
    <message>
        <source>A joker stands for %1, which may take it.</source>
        <translation>En joker står for %1, som kan byttes mot den.</translation>
    </message>
    <message>
        <source> or </source>
        <translation> eller </translation>
    </message>
    <message>
        <source>A set</source>
        <translation>Tress</translation>
    </message>
    <message>
        <source>A run</source>
        <translation>Straight</translation>
    </message>
    <message numerus="yes">
        <source>Yes, in %n way(s).</source>
        <translation>
            <numerusform>Ja, på %n måte.</numerusform>
            <numerusform>Ja, på %n måter.</numerusform>
        </translation>
    </message>
    <message>
        <source>Yes, that is a meld.</source>
        <translation>Ja, det er en kombinasjon.</translation>
    </message>
    <message>
        <source>Left in hand</source>
        <translation>På hånden</translation>
    </message>
    <message>
        <source>Yes, with every card.</source>
        <translation>Ja, med alle kortene.</translation>
    </message>
    <message numerus="yes">
        <source>Yes, with %n point(s) left in hand.</source>
        <translation>
            <numerusform>Ja, med %n poeng igjen på hånden.</numerusform>
            <numerusform>Ja, med %n poeng igjen på hånden.</numerusform>
        </translation>
    </message>
    <message>
        <source>Tap in the hand after drawing: a suit, then its ranks.</source>
        <translation>Tast inn hånden etter at du har trukket: først farge, så valører.</translation>
    </message>
    <message>
        <source>Tap in the cards: a suit, then its ranks.</source>
        <translation>Tast inn kortene: først farge, så valører.</translation>
    </message>
    <message numerus="yes">
        <source>The referee takes %n card(s) at most.</source>
        <translation>
            <numerusform>Dommeren tar høyst %n kort.</numerusform>
            <numerusform>Dommeren tar høyst %n kort.</numerusform>
        </translation>
    </message>
    <message>
        <source>Our %1</source>
        <translation>Vår %1</translation>
    </message>
    <message>
        <source>%1 is removed. Its games keep their rules.</source>
        <translation>%1 er fjernet. Spillene beholder reglene sine.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Angre</translation>
    </message>
    <message>
        <source>You have %1 already.</source>
        <translation>Du har %1 fra før.</translation>
    </message>
    <message>
        <source>%1 is added.</source>
        <translation>%1 er lagt til.</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Nei</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Ja</translation>
    </message>
    <message>
        <source>The game</source>
        <translation>Spillet</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Navn</translation>
    </message>
    <message>
        <source>Who wins</source>
        <translation>Hvem vinner</translation>
    </message>
    <message>
        <source>Highest total</source>
        <translation>Høyest sum</translation>
    </message>
    <message>
        <source>Lowest total</source>
        <translation>Lavest sum</translation>
    </message>
    <message>
        <source>A tie</source>
        <translation>Uavgjort</translation>
    </message>
    <message>
        <source>Is shared</source>
        <translation>Delt seier</translation>
    </message>
    <message>
        <source>Is played off</source>
        <translation>Omspill</translation>
    </message>
    <message>
        <source>Fewest players</source>
        <translation>Færrest spillere</translation>
    </message>
    <message>
        <source>Most players</source>
        <translation>Flest spillere</translation>
    </message>
    <message>
        <source>Or a number of rounds</source>
        <translation>Eller et antall runder</translation>
    </message>
    <message>
        <source>Melds and turns</source>
        <translation>Kombinasjoner og turer</translation>
    </message>
    <message>
        <source>Shortest run</source>
        <translation>Korteste straight</translation>
    </message>
    <message>
        <source>Wild ranks, such as 2</source>
        <translation>Valører som er joker, f.eks. 2</translation>
    </message>
    <message>
        <source>Jokers in a meld</source>
        <translation>Jokere i en kombinasjon</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>Ingen grense</translation>
    </message>
    <message>
        <source>No more than real cards</source>
        <translation>Ikke flere enn ekte kort</translation>
    </message>
    <message>
        <source>One</source>
        <translation>Én</translation>
    </message>
    <message>
        <source>Suits may repeat in a set</source>
        <translation>Samme farge kan gjentas i en tress</translation>
    </message>
    <message>
        <source>From the discards you may</source>
        <translation>Fra kastebunken kan du</translation>
    </message>
    <message>
        <source>Take the top one</source>
        <translation>Ta det øverste</translation>
    </message>
    <message>
        <source>Take any</source>
        <translation>Ta valgfritt</translation>
    </message>
    <message>
        <source>Buy out of turn</source>
        <translation>Kjøpe utenom tur</translation>
    </message>
    <message>
        <source>Cards left in hand</source>
        <translation>Kort igjen på hånden</translation>
    </message>
    <message>
        <source>Low ace</source>
        <translation>Lavt ess</translation>
    </message>
    <message>
        <source>The pack, from %1 players</source>
        <translation>Kortene, fra %1 spillere</translation>
    </message>
    <message>
        <source>Packs</source>
        <translation>Kortstokker</translation>
    </message>
    <message>
        <source>Jokers</source>
        <translation>Jokere</translation>
    </message>
    <message>
        <source>Cards dealt</source>
        <translation>Kort til hver</translation>
    </message>
    <message>
        <source>Every card must go down</source>
        <translation>Alle kort må legges ned</translation>
    </message>
    <message>
        <source>Add a round</source>
        <translation>Legg til en runde</translation>
    </message>
    <message>
        <source>Bonus or penalty</source>
        <translation>Bonus eller straff</translation>
    </message>
    <message>
        <source>Points, such as -50</source>
        <translation>Poeng, f.eks. -50</translation>
    </message>
    <message>
        <source>Add a bonus or penalty</source>
        <translation>Legg til bonus eller straff</translation>
    </message>
    <message numerus="yes">
        <source>%n contract(s)</source>
        <translation>
            <numerusform>%n krav</numerusform>
            <numerusform>%n krav</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is seated in the next round.</source>
        <translation>%1 får plass i neste runde.</translation>
    </message>
    <message>
        <source>%1 has left.</source>
        <translation>%1 har dratt.</translation>
    </message>
    <message>
        <source>The game is in the bin.</source>
        <translation>Spillet ligger i papirkurven.</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>Lagret som %1.</translation>
    </message>
    <message>
        <source>The list is copied.</source>
        <translation>Listen er kopiert.</translation>
    </message>
    <message>
        <source>The address is copied.</source>
        <translation>Adressen er kopiert.</translation>
    </message>
    <message>
        <source>Sharing</source>
        <translation>Deler</translation>
    </message>
    <message numerus="yes">
        <source>%n phone(s)</source>
        <translation>
            <numerusform>%n mobil</numerusform>
            <numerusform>%n mobiler</numerusform>
        </translation>
    </message>
    <message>
        <source>Round %1 is seated, at PCR %2</source>
        <translation>Runde %1 er klar, med PCR %2</translation>
    </message>
    <message numerus="yes">
        <source>See the tables and the standings for %n more</source>
        <translation>
            <numerusform>Se bordene og stillingen for %n endring til</numerusform>
            <numerusform>Se bordene og stillingen for %n endringer til</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: “%2” is not a whole number that Remi can use.</source>
        <translation>%1: «%2» er ikke et heltall Remi kan bruke.</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Vis</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Spillere</translation>
    </message>
    <message>
        <source>of %1</source>
        <translation>av %1</translation>
    </message>
    <message>
        <source>PCR now</source>
        <translation>PCR nå</translation>
    </message>
    <message>
        <source>PCR next</source>
        <translation>Neste PCR</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>Side %1 av %2</translation>
    </message>
    <message>
        <source>the change log of game %1 has a gap</source>
        <translation>endringsloggen for spill %1 har et hull</translation>
    </message>
    <message>
        <source>The database %1 is damaged (%2). Remi has left it as it is.</source>
        <translation>Databasen %1 er skadet (%2). Remi har latt den være som den er.</translation>
    </message>
    <message>
        <source>The disk is full, so nothing was saved to %1. Free some space and try again.</source>
        <translation>Disken er full, så ingenting ble lagret i %1. Frigjør litt plass og prøv igjen.</translation>
    </message>
    <message>
        <source>Another program has locked the database %1. Close it and try again.</source>
        <translation>Et annet program har låst databasen %1. Lukk programmet og prøv igjen.</translation>
    </message>
    <message>
        <source>The database %1 is read-only, so nothing was saved.</source>
        <translation>Databasen %1 er skrivebeskyttet, så ingenting ble lagret.</translation>
    </message>
    <message>
        <source>%1 is not a Remi database, or its start is damaged. Remi has left it as it is.</source>
        <translation>%1 er ikke en Remi-database, eller starten av filen er skadet. Remi har latt den være som den er.</translation>
    </message>
    <message>
        <source>The database %1 cannot be used: %2.</source>
        <translation>Databasen %1 kan ikke brukes: %2.</translation>
    </message>
    <message>
        <source>%1 is a folder, not a database file.</source>
        <translation>%1 er en mappe, ikke en databasefil.</translation>
    </message>
    <message>
        <source>The folder %1 does not exist.</source>
        <translation>Mappen %1 finnes ikke.</translation>
    </message>
    <message>
        <source>game %1 has rows that do not fit together</source>
        <translation>spill %1 har rader som ikke passer sammen</translation>
    </message>
    <message>
        <source>There is no game %1.</source>
        <translation>Spill %1 finnes ikke.</translation>
    </message>
    <message>
        <source>Remi knows nobody called “%1”.</source>
        <translation>Remi kjenner ingen som heter «%1».</translation>
    </message>
    <message>
        <source>%1 is another program&apos;s database. Remi has left it as it is.</source>
        <translation>%1 er databasen til et annet program. Remi har latt den være som den er.</translation>
    </message>
    <message>
        <source>%1 was written by a newer Remi. Update Remi to open it.</source>
        <translation>%1 er skrevet av en nyere Remi. Oppdater Remi for å åpne den.</translation>
    </message>
    <message>
        <source>%1 has rows that do not fit together</source>
        <translation>%1 har rader som ikke passer sammen</translation>
    </message>
    <message>
        <source>“%1” is not a card. Write cards as 10H, QS or AC, and X for a joker.</source>
        <translation>«%1» er ikke et kort. Skriv kort som 10H, QS eller AC, og X for joker.</translation>
    </message>
    <message>
        <source>“%1” needs a suit: S, H, D or C.</source>
        <translation>«%1» mangler farge: S, H, D eller C.</translation>
    </message>
    <message numerus="yes">
        <source>This game has only %n joker(s).</source>
        <translation>
            <numerusform>Dette spillet har bare %n joker.</numerusform>
            <numerusform>Dette spillet har bare %n jokere.</numerusform>
        </translation>
    </message>
    <message>
        <source>This game has only %1 of %2.</source>
        <translation>Dette spillet har bare %1 stk. av %2.</translation>
    </message>
    <message>
        <source>%1 counts plain points, and knows no cards.</source>
        <translation>%1 teller bare poeng og kjenner ingen kort.</translation>
    </message>
    <message>
        <source>The game is open again.</source>
        <translation>Spillet er i gang igjen.</translation>
    </message>
    <message>
        <source>The game now ends after round %1.</source>
        <translation>Spillet slutter nå etter runde %1.</translation>
    </message>
    <message>
        <source>Later rounds are kept, and not counted.</source>
        <translation>Senere runder beholdes, men teller ikke.</translation>
    </message>
    <message>
        <source>The winner is now %1.</source>
        <translation>Vinneren er nå %1.</translation>
    </message>
    <message>
        <source>The winners are now %1.</source>
        <translation>Vinnerne er nå %1.</translation>
    </message>
    <message>
        <source>%1 is now out.</source>
        <translation>%1 er nå utslått.</translation>
    </message>
    <message>
        <source>%1 is back in.</source>
        <translation>%1 er med igjen.</translation>
    </message>
    <message>
        <source>%1 is now out from round %2.</source>
        <translation>%1 er nå utslått fra runde %2.</translation>
    </message>
    <message>
        <source>Equal scores: %1 wins with the most melded points.</source>
        <translation>Like mange poeng: %1 vinner med flest poeng lagt ned.</translation>
    </message>
    <message>
        <source>Equal scores and melds: %1 wins with the fewest points in hand.</source>
        <translation>Like mange poeng og like mye lagt ned: %1 vinner med færrest poeng på hånden.</translation>
    </message>
    <message>
        <source>The tie stands: %1 share the round.</source>
        <translation>Fortsatt uavgjort: %1 deler runden.</translation>
    </message>
    <message>
        <source>%1 share the round: a bare score cannot break their tie. Enter melded and hand points to break it.</source>
        <translation>%1 deler runden: poengene alene kan ikke skille dem. Før inn poeng lagt ned og på hånden for å avgjøre.</translation>
    </message>
    <message numerus="yes">
        <source>The contract takes %n card(s), and the hand has %1.</source>
        <translation>
            <numerusform>Kravet er på %n kort, og hånden har %1.</numerusform>
            <numerusform>Kravet er på %n kort, og hånden har %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>The hand has no set of %1.</source>
        <translation>Hånden har ingen tress på %1 kort.</translation>
    </message>
    <message>
        <source>The hand has no run of %1.</source>
        <translation>Hånden har ingen straight på %1 kort.</translation>
    </message>
    <message>
        <source>The melds are there, but in this round no card may be left over.</source>
        <translation>Kombinasjonene er der, men i denne runden kan ingen kort bli til overs.</translation>
    </message>
    <message>
        <source>The cards do not reach to all of it at once: %1.</source>
        <translation>Kortene rekker ikke til alt på en gang: %1.</translation>
    </message>
    <message>
        <source>%1 has no contracts.</source>
        <translation>%1 har ingen krav.</translation>
    </message>
    <message>
        <source>%1 has rounds 1 to %2.</source>
        <translation>%1 har runde 1 til %2.</translation>
    </message>
    <message>
        <source>A hand can be checked up to %1 cards, and this has %2.</source>
        <translation>En hånd kan sjekkes med opptil %1 kort, og denne har %2.</translation>
    </message>
    <message>
        <source>a set</source>
        <translation>én tress</translation>
    </message>
    <message>
        <source>two sets</source>
        <translation>to tresser</translation>
    </message>
    <message>
        <source>three sets</source>
        <translation>tre tresser</translation>
    </message>
    <message>
        <source>a run</source>
        <translation>én straight</translation>
    </message>
    <message>
        <source>two runs</source>
        <translation>to straighter</translation>
    </message>
    <message>
        <source>three runs</source>
        <translation>tre straighter</translation>
    </message>
    <message numerus="yes">
        <source>%n set(s)</source>
        <translation>
            <numerusform>%n tress</numerusform>
            <numerusform>%n tresser</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n run(s)</source>
        <translation>
            <numerusform>%n straight</numerusform>
            <numerusform>%n straighter</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <comment>two runs of 5</comment>
        <translation>%1 på %2 kort</translation>
    </message>
    <message>
        <source>to %1</source>
        <translation>til %1</translation>
    </message>
    <message>
        <source>knock-out</source>
        <translation>knockout</translation>
    </message>
    <message>
        <source>Tournament</source>
        <translation>Turnering</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s)</source>
        <translation>
            <numerusform>%n spiller</numerusform>
            <numerusform>%n spillere</numerusform>
        </translation>
    </message>
    <message>
        <source>Round %1 · play-off</source>
        <translation>Runde %1 · omspill</translation>
    </message>
    <message>
        <source>Round %1 of %2</source>
        <translation>Runde %1 av %2</translation>
    </message>
    <message>
        <source>%1, no card left over</source>
        <translation>%1, ingen kort til overs</translation>
    </message>
    <message>
        <source>%1 deals %2</source>
        <translation>%1 gir %2 kort</translation>
    </message>
    <message>
        <source>%1 deals</source>
        <translation>%1 gir</translation>
    </message>
    <message>
        <source>Nobody wins</source>
        <translation>Ingen vinner</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>%1 vinner</translation>
    </message>
    <message>
        <source>%1 win</source>
        <translation>%1 vinner</translation>
    </message>
    <message>
        <source>The bank pays %1</source>
        <translation>Banken betaler %1</translation>
    </message>
    <message>
        <source>%1 pays the bank</source>
        <translation>%1 betaler banken</translation>
    </message>
    <message>
        <source>%1 of %2 left</source>
        <translation>%1 av %2 igjen</translation>
    </message>
    <message>
        <source>%1 sits down at table %2</source>
        <translation>%1 setter seg ved bord %2</translation>
    </message>
    <message>
        <source>%1 moves from table %2 to table %3</source>
        <translation>%1 flytter fra bord %2 til bord %3</translation>
    </message>
    <message numerus="yes">
        <source>Only %1? %n card(s) are worth %2 or more.</source>
        <translation>
            <numerusform>Bare %1? %n kort er verdt minst %2.</numerusform>
            <numerusform>Bare %1? %n kort er verdt minst %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>Only %1? The lowest card is worth %2.</source>
        <translation>Bare %1? Det laveste kortet er verdt %2.</translation>
    </message>
    <message>
        <source>As much as %1? A hand is worth %2 at most.</source>
        <translation>Hele %1? En hånd er verdt høyst %2.</translation>
    </message>
    <message>
        <source>A score of %1? The cards allow %2 to %3.</source>
        <translation>%1 poeng? Kortene kan gi fra %2 til %3.</translation>
    </message>
    <message>
        <source>%1 have empty hands, but only one can go out.</source>
        <translation>%1 har tom hånd, men bare én kan gå ut.</translation>
    </message>
    <message>
        <source>Nobody is at 0. Did nobody go out?</source>
        <translation>Ingen har 0. Var det ingen som gikk ut?</translation>
    </message>
    <message>
        <source>The melds add up to %1, but the pack makes %2 at most.</source>
        <translation>Det er lagt ned %1 til sammen, men kortene gir høyst %2.</translation>
    </message>
    <message>
        <source>The hands add up to %1, but the pack holds %2 at most.</source>
        <translation>Hendene blir %1 til sammen, men kortene gir høyst %2.</translation>
    </message>
    <message>
        <source>“%1” is negative, and cards never count below 0.</source>
        <translation>«%1» er negativt, og kort teller aldri under 0.</translation>
    </message>
    <message>
        <source>“%1” is too large: the limit is %2.</source>
        <translation>«%1» er for stort: grensen er %2.</translation>
    </message>
    <message>
        <source>%1 takes melded and hand points, such as 85/15, or one score.</source>
        <translation>%1 skal ha poeng lagt ned og på hånden, f.eks. 85/15, eller bare poengene.</translation>
    </message>
    <message>
        <source>%1 takes one number for each player.</source>
        <translation>%1 skal ha ett tall for hver spiller.</translation>
    </message>
    <message>
        <source>“%1” is not a whole number.</source>
        <translation>«%1» er ikke et heltall.</translation>
    </message>
    <message>
        <source>Someone who sat out gets no bonus or penalty.</source>
        <translation>Den som sto over, får verken bonus eller straff.</translation>
    </message>
    <message>
        <source>Nobody called “%1” is in this game.</source>
        <translation>Ingen i dette spillet heter «%1».</translation>
    </message>
    <message>
        <source>%1 cards are too few to deal %2 each to %3 players.</source>
        <translation>%1 kort er for lite til å gi %2 hver til %3 spillere.</translation>
    </message>
    <message>
        <source>needs at least one meld.</source>
        <translation>må ha minst én kombinasjon.</translation>
    </message>
    <message>
        <source>a run of %1 is shorter than the shortest run, %2.</source>
        <translation>en straight på %1 kort er kortere enn den korteste tillatte, %2.</translation>
    </message>
    <message numerus="yes">
        <source>a set can have %n card(s) at most.</source>
        <translation>
            <numerusform>en tress kan ha høyst %n kort.</numerusform>
            <numerusform>en tress kan ha høyst %n kort.</numerusform>
        </translation>
    </message>
    <message>
        <source>takes %1 cards, but a player holds %2 at most.</source>
        <translation>krever %1 kort, men en spiller har høyst %2.</translation>
    </message>
    <message>
        <source>the melds hold %1 cards at most, so some would always be left over.</source>
        <translation>kombinasjonene rommer høyst %1 kort, så noen blir alltid til overs.</translation>
    </message>
    <message numerus="yes">
        <source>must say which cards %n player(s) use.</source>
        <translation>
            <numerusform>må si hvilke kort %n spiller bruker.</numerusform>
            <numerusform>må si hvilke kort %n spillere bruker.</numerusform>
        </translation>
    </message>
    <message>
        <source>must be in rising order of players.</source>
        <translation>må stå i stigende rekkefølge etter antall spillere.</translation>
    </message>
    <message>
        <source>names a rank twice.</source>
        <translation>nevner en valør to ganger.</translation>
    </message>
    <message>
        <source>must be 1 to 40 small letters, digits or dashes.</source>
        <translation>må være 1 til 40 små bokstaver, sifre eller bindestreker.</translation>
    </message>
    <message>
        <source>is less than the fewest players.</source>
        <translation>er mindre enn laveste antall spillere.</translation>
    </message>
    <message>
        <source>a game ends at a target or after its rounds, not both.</source>
        <translation>et spill slutter ved et mål eller etter rundene sine, ikke begge deler.</translation>
    </message>
    <message>
        <source>a game with contracts ends after the last one.</source>
        <translation>et spill med krav slutter etter det siste kravet.</translation>
    </message>
    <message>
        <source>“%1” is a built-in game. Give yours another id.</source>
        <translation>«%1» er et innebygd spill. Gi ditt en annen id.</translation>
    </message>
    <message>
        <source>must be an object, in { }.</source>
        <translation>må være et objekt, i { }.</translation>
    </message>
    <message>
        <source>is not a field. The fields here are %1.</source>
        <translation>er ikke et felt. Feltene her er %1.</translation>
    </message>
    <message>
        <source>must be a whole number from %1 to %2.</source>
        <translation>må være et heltall fra %1 til %2.</translation>
    </message>
    <message>
        <source>must be true or false.</source>
        <translation>må være true eller false.</translation>
    </message>
    <message>
        <source>must be text, in quotes.</source>
        <translation>må være tekst, i anførselstegn.</translation>
    </message>
    <message>
        <source>must be one of %1.</source>
        <translation>må være en av %1.</translation>
    </message>
    <message>
        <source>must be a list, in [ ].</source>
        <translation>må være en liste, i [ ].</translation>
    </message>
    <message numerus="yes">
        <source>can hold %n item(s) at most.</source>
        <translation>
            <numerusform>kan ha høyst %n element.</numerusform>
            <numerusform>kan ha høyst %n elementer.</numerusform>
        </translation>
    </message>
    <message>
        <source>Line %1 is not valid JSON: %2.</source>
        <translation>Linje %1 er ikke gyldig JSON: %2.</translation>
    </message>
    <message>
        <source>The file must hold one JSON object, in { }.</source>
        <translation>Filen må inneholde ett JSON-objekt, i { }.</translation>
    </message>
    <message>
        <source>A set has four cards at most.</source>
        <translation>En tress har høyst fire kort.</translation>
    </message>
    <message>
        <source>The cards of a set must be of different suits.</source>
        <translation>Kortene i en tress må ha ulik farge.</translation>
    </message>
    <message>
        <source>A set needs one rank, and a run needs one suit.</source>
        <translation>En tress må ha samme valør, og en straight samme farge.</translation>
    </message>
    <message>
        <source>A run has 13 cards at most.</source>
        <translation>En straight har høyst 13 kort.</translation>
    </message>
    <message>
        <source>A run cannot have %1 twice.</source>
        <translation>En straight kan ikke ha %1 to ganger.</translation>
    </message>
    <message numerus="yes">
        <source>A run needs at least %n card(s).</source>
        <translation>
            <numerusform>En straight må ha minst %n kort.</numerusform>
            <numerusform>En straight må ha minst %n kort.</numerusform>
        </translation>
    </message>
    <message>
        <source>A run cannot turn the corner from king through ace to 2.</source>
        <translation>En straight kan ikke gå rundt hjørnet fra konge via ess til 2.</translation>
    </message>
    <message>
        <source>The run has a gap.</source>
        <translation>Straighten har et hull.</translation>
    </message>
    <message>
        <source>The run has more gaps than jokers.</source>
        <translation>Straighten har flere hull enn jokere.</translation>
    </message>
    <message>
        <source>A meld needs at least one real card.</source>
        <translation>En kombinasjon må ha minst ett ekte kort.</translation>
    </message>
    <message>
        <source>A meld has one joker at most.</source>
        <translation>En kombinasjon har høyst én joker.</translation>
    </message>
    <message>
        <source>Two jokers need two real cards.</source>
        <translation>To jokere krever to ekte kort.</translation>
    </message>
    <message>
        <source>%1 jokers need %1 real cards.</source>
        <translation>%1 jokere krever %1 ekte kort.</translation>
    </message>
    <message>
        <source>A meld needs at least three cards.</source>
        <translation>En kombinasjon må ha minst tre kort.</translation>
    </message>
    <message>
        <source>A chip must be worth from 0.01 to 999.99, with two decimals at most, not “%1”.</source>
        <translation>En sjetong må være verdt fra 0,01 til 999,99, med høyst to desimaler, ikke «%1».</translation>
    </message>
    <message>
        <source>A name cannot be empty.</source>
        <translation>Et navn kan ikke være tomt.</translation>
    </message>
    <message>
        <source>A name cannot hold a line break, a tab or another control character.</source>
        <translation>Et navn kan ikke inneholde linjeskift, tabulator eller andre kontrolltegn.</translation>
    </message>
    <message>
        <source>The name “%1…” is longer than %2 characters.</source>
        <translation>Navnet «%1…» er lengre enn %2 tegn.</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Linje %1: %2</translation>
    </message>
    <message>
        <source>This game is played without chips, so it has no PCR.</source>
        <translation>Dette spillet spilles uten sjetonger, så det har ingen PCR.</translation>
    </message>
    <message>
        <source>In a tournament every table plays at the ladder&apos;s PCR.</source>
        <translation>I en turnering spiller alle bord med PCR fra samme stige.</translation>
    </message>
    <message>
        <source>%1 is not in round %2.</source>
        <translation>%1 er ikke med i runde %2.</translation>
    </message>
    <message>
        <source>%1 is at table %2 and %3 at table %4. Enter one table at a time.</source>
        <translation>%1 sitter ved bord %2 og %3 ved bord %4. Før inn ett bord om gangen.</translation>
    </message>
    <message>
        <source>%1 cannot sit out: a play-off needs every contender.</source>
        <translation>%1 kan ikke stå over: alle i omspillet må være med.</translation>
    </message>
    <message>
        <source>There is no entry for %1. A blank is not a zero.</source>
        <translation>Ingenting er ført inn for %1. Tomt felt er ikke null.</translation>
    </message>
    <message>
        <source>This game is over. Correct a round or undo to reopen it.</source>
        <translation>Dette spillet er slutt. Rett en runde eller angre for å åpne det igjen.</translation>
    </message>
    <message>
        <source>Game %1 is in the bin. Undo brings it back.</source>
        <translation>Spill %1 ligger i papirkurven. Angre for å hente det tilbake.</translation>
    </message>
    <message>
        <source>The next round is %1, not %2. Nothing was saved.</source>
        <translation>Neste runde er %1, ikke %2. Ingenting ble lagret.</translation>
    </message>
    <message>
        <source>Table %1 has reported round %2 already.</source>
        <translation>Bord %1 har allerede meldt inn runde %2.</translation>
    </message>
    <message>
        <source>Round %1 has not been played.</source>
        <translation>Runde %1 er ikke spilt.</translation>
    </message>
    <message>
        <source>Table %1 has not reported round %2.</source>
        <translation>Bord %1 har ikke meldt inn runde %2.</translation>
    </message>
    <message numerus="yes">
        <source>A note can have %n character(s) at most.</source>
        <translation>
            <numerusform>Et notat kan ha høyst %n tegn.</numerusform>
            <numerusform>Et notat kan ha høyst %n tegn.</numerusform>
        </translation>
    </message>
    <message>
        <source>There are no rules called “%1”. Remi has %2.</source>
        <translation>Det finnes ingen regler som heter «%1». Remi har %2.</translation>
    </message>
    <message>
        <source>Nobody can join during a play-off.</source>
        <translation>Ingen nye kan bli med under et omspill.</translation>
    </message>
    <message>
        <source>A starting score must be from %1 to %2.</source>
        <translation>Startpoengene må være fra %1 til %2.</translation>
    </message>
    <message>
        <source>%1 is still playing, and so cannot join.</source>
        <translation>%1 spiller fortsatt og kan ikke legges til på nytt.</translation>
    </message>
    <message>
        <source>%1 is out already.</source>
        <translation>%1 er allerede ute av spillet.</translation>
    </message>
    <message>
        <source>In a tournament Remi does the seating.</source>
        <translation>I en turnering er det Remi som fordeler plassene.</translation>
    </message>
    <message>
        <source>Name each of %1 once, in the new order.</source>
        <translation>Oppgi hver av %1 én gang, i ny rekkefølge.</translation>
    </message>
    <message>
        <source>these rules come from a newer Remi.</source>
        <translation>disse reglene kommer fra en nyere Remi.</translation>
    </message>
    <message>
        <source>Your score for a round is what you melded minus what is left in your hand, and can be negative. Cards that you lay off on anyone&apos;s meld score for you.</source>
        <translation>Poengene dine for en runde er det du har lagt ned minus det du har igjen på hånden, og du kan gå i minus. Kort du bygger på med, teller for deg, uansett hvem kombinasjonen tilhører.</translation>
    </message>
    <message>
        <source>Whoever goes out scores 0. The others score the cards left in their hands.</source>
        <translation>Den som går ut, får 0. De andre får poeng for kortene de har igjen på hånden.</translation>
    </message>
    <message>
        <source>Each player gets one number a round, which can be negative.</source>
        <translation>Hver spiller får ett tall per runde, og det kan være negativt.</translation>
    </message>
    <message>
        <source>The game ends after the round in which someone reaches %1.</source>
        <translation>Spillet slutter etter runden der noen når %1.</translation>
    </message>
    <message numerus="yes">
        <source>The game lasts %n round(s).</source>
        <translation>
            <numerusform>Spillet varer i %n runde.</numerusform>
            <numerusform>Spillet varer i %n runder.</numerusform>
        </translation>
    </message>
    <message>
        <source>The game goes on until you end it.</source>
        <translation>Spillet fortsetter til du avslutter det.</translation>
    </message>
    <message>
        <source>Tied leaders play on alone until one is ahead.†</source>
        <translation>Står det uavgjort i teten, spiller lederne videre alene til én er foran.†</translation>
    </message>
    <message>
        <source>Tied leaders share the win.†</source>
        <translation>Står det uavgjort i teten, deles seieren.†</translation>
    </message>
    <message>
        <source>%1: %2 points.</source>
        <translation>%1: %2 poeng.</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 og %2</translation>
    </message>
    <message numerus="yes">
        <source>%n pack(s)</source>
        <translation>
            <numerusform>%n kortstokk</numerusform>
            <numerusform>%n kortstokker</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n joker(s)</source>
        <translation>
            <numerusform>%n joker</numerusform>
            <numerusform>%n jokere</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) each</source>
        <translation>
            <numerusform>%n kort hver</numerusform>
            <numerusform>%n kort hver</numerusform>
        </translation>
    </message>
    <message>
        <source>From %1 players: %2.</source>
        <translation>Fra %1 spillere: %2.</translation>
    </message>
    <message>
        <source>Play with %1.</source>
        <translation>Spill med %1.</translation>
    </message>
    <message>
        <source>The deal passes to the next seat that is still playing.†</source>
        <translation>Neste giver er nestemann som fortsatt er med.†</translation>
    </message>
    <message>
        <source>Draw a card, lay down what you can, then discard.</source>
        <translation>Trekk et kort, legg ned det du kan, og kast et kort.</translation>
    </message>
    <message>
        <source>Instead of drawing from the stock you may take any discard, with all that lie on top of it. The deepest must be melded, laid off or swapped for a joker at once. If you take only the top card you may keep it, but not discard it in that turn.</source>
        <translation>I stedet for å trekke fra bunken kan du ta et hvilket som helst kort fra kastebunken, sammen med alle som ligger oppå. Det nederste må straks legges ned, bygges på eller byttes mot en joker. Tar du bare det øverste kortet, kan du beholde det, men ikke kaste det i samme tur.</translation>
    </message>
    <message>
        <source>Draw from the stock, or take the face-up card.</source>
        <translation>Trekk fra bunken, eller ta det åpne kortet.</translation>
    </message>
    <message>
        <source>You may buy a discard out of turn, and take a penalty card with it.</source>
        <translation>Du kan kjøpe et kastet kort utenom tur, og tar da et straffekort i tillegg.</translation>
    </message>
    <message>
        <source>Lay down exactly the round&apos;s melds, which may be longer than they need be.† Only then may you build on other melds. When the contract takes every card, you go out with no discard.†</source>
        <translation>Legg ned nøyaktig de kombinasjonene runden krever, men de kan være lengre enn nødvendig.† Først da kan du bygge på andres kombinasjoner. Når kravet tar alle kortene, går du ut uten å kaste.†</translation>
    </message>
    <message>
        <source>A first meld has no minimum, and you may lay off before you have melded.</source>
        <translation>Det er ingen minstegrense for første kombinasjon, og du kan bygge på før du har lagt ned.</translation>
    </message>
    <message>
        <source>On your turn you may take a joker from a meld by putting in the card that it stands for.</source>
        <translation>Når det er din tur, kan du ta en joker fra en kombinasjon ved å legge inn kortet den står for.</translation>
    </message>
    <message>
        <source>The round ends when someone has no cards left. If the stock runs out first, nobody is out.</source>
        <translation>Runden slutter når noen ikke har flere kort. Blir bunken tom først, går ingen ut.</translation>
    </message>
    <message>
        <source>A set is 3 or more cards of one rank, in any suits.</source>
        <translation>En tress er 3 eller flere kort av samme valør, uansett farge.</translation>
    </message>
    <message>
        <source>A set is 3 or 4 cards of one rank, all in different suits.</source>
        <translation>En tress er 3 eller 4 kort av samme valør, alle i ulik farge.</translation>
    </message>
    <message>
        <source>A run is %1 or more cards in a row in one suit. The ace is low or high, but K-A-2 is no run, and a run has 13 cards at most.†</source>
        <translation>En straight er %1 eller flere kort på rad i samme farge. Esset er lavt eller høyt, men K-A-2 er ingen straight, og en straight har høyst 13 kort.†</translation>
    </message>
    <message>
        <source>Every %1 is wild, like a joker.</source>
        <translation>Alle kort med valør %1 kan brukes som joker.</translation>
    </message>
    <message>
        <source>A meld needs at least one real card.†</source>
        <translation>En kombinasjon må ha minst ett ekte kort.†</translation>
    </message>
    <message>
        <source>A meld never has more jokers than real cards.</source>
        <translation>En kombinasjon har aldri flere jokere enn ekte kort.</translation>
    </message>
    <message>
        <source>Two sets may be of one rank, and two runs may be of one suit and may touch.†</source>
        <translation>To tresser kan ha samme valør, og to straighter kan ha samme farge og følge rett etter hverandre.†</translation>
    </message>
    <message>
        <source>In a game with chips, the best score wins the round. Everyone else pays the winner the gap between their scores times the PCR, the point-to-chip rate.</source>
        <translation>I spill med sjetonger vinnes runden av den med best resultat. Alle de andre betaler vinneren poengforskjellen ganger PCR, som er antall sjetonger per poeng.</translation>
    </message>
    <message>
        <source>A tie goes to the most melded points, then to the fewest in hand.</source>
        <translation>Ved uavgjort vinner den med flest poeng lagt ned, deretter den med færrest på hånden.</translation>
    </message>
    <message>
        <source>Winners who stay tied split each payment, and odd chips go from the dealer&apos;s left.† With stacks, nobody pays more than they have.†</source>
        <translation>Ved uavgjort deler vinnerne hver betaling, og sjetonger til overs fordeles fra giverens venstre side.† I knockout betaler ingen mer enn de har.†</translation>
    </message>
    <message>
        <source>its number</source>
        <translation>tallverdien</translation>
    </message>
    <message>
        <source>%1 to %2 players</source>
        <translation>%1 til %2 spillere</translation>
    </message>
    <message>
        <source>Lowest total wins</source>
        <translation>Lavest poengsum vinner</translation>
    </message>
    <message>
        <source>Highest total wins</source>
        <translation>Høyest poengsum vinner</translation>
    </message>
    <message>
        <source>Scoring</source>
        <translation>Poengregning</translation>
    </message>
    <message>
        <source>The deal</source>
        <translation>Utdeling</translation>
    </message>
    <message>
        <source>A turn</source>
        <translation>En tur</translation>
    </message>
    <message>
        <source>Melds</source>
        <translation>Kombinasjoner</translation>
    </message>
    <message>
        <source>Ace</source>
        <translation>Ess</translation>
    </message>
    <message>
        <source>%1, or %2 before a 2</source>
        <translation>%1, eller %2 foran en toer</translation>
    </message>
    <message>
        <source>the card it stands for</source>
        <translation>kortet den står for</translation>
    </message>
    <message numerus="yes">
        <source>A field holds %n card(s) at most.</source>
        <translation>
            <numerusform>Et felt rommer høyst %n kort.</numerusform>
            <numerusform>Et felt rommer høyst %n kort.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 must be from %2 to %3, not %4.</source>
        <translation>%1 må være fra %2 til %3, ikke %4.</translation>
    </message>
    <message>
        <source>The target</source>
        <translation>Målet</translation>
    </message>
    <message>
        <source>The number of rounds</source>
        <translation>Antall runder</translation>
    </message>
    <message>
        <source>The starting stack</source>
        <translation>Antall startsjetonger</translation>
    </message>
    <message numerus="yes">
        <source>%1 always lasts %n round(s), so it has no other format.</source>
        <translation>
            <numerusform>%1 varer alltid i %n runde, så det har ingen annen spillform.</numerusform>
            <numerusform>%1 varer alltid i %n runder, så det har ingen annen spillform.</numerusform>
        </translation>
    </message>
    <message>
        <source>There are %1 prizes, but only %2 players.</source>
        <translation>Det er %1 premier, men bare %2 spillere.</translation>
    </message>
    <message>
        <source>%1 takes %2 to %3 players, not %4.</source>
        <translation>%1 er for %2 til %3 spillere, ikke %4.</translation>
    </message>
    <message>
        <source>A tournament</source>
        <translation>En turnering</translation>
    </message>
    <message>
        <source>The PCR</source>
        <translation>PCR</translation>
    </message>
    <message>
        <source>The number of PCR steps</source>
        <translation>Antall PCR-trinn</translation>
    </message>
    <message>
        <source>The rounds per PCR step</source>
        <translation>Antall runder per PCR-trinn</translation>
    </message>
    <message>
        <source>A prize</source>
        <translation>En premie</translation>
    </message>
    <message>
        <source>A tournament&apos;s title is one line of 1 to %1 characters.</source>
        <translation>Tittelen på en turnering er én linje på 1 til %1 tegn.</translation>
    </message>
    <message numerus="yes">
        <source>%1 chip(s)</source>
        <translation>
            <numerusform>%1 sjetong</numerusform>
            <numerusform>%1 sjetonger</numerusform>
        </translation>
    </message>
    <message>
        <source>Wins</source>
        <comment>this player wins</comment>
        <translation>Vinner</translation>
    </message>
    <message>
        <source>Wins</source>
        <comment>games won</comment>
        <translation>Seire</translation>
    </message>
    <message>
        <source>Picked the wrong name? Ask the host to free the seat.</source>
        <translation>Valgte du feil navn? Be verten frigi plassen.</translation>
    </message>
    <message>
        <source>Sent by %1</source>
        <translation>Sendt av %1</translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <comment>a Qt date format</comment>
        <translation>d. MMM yyyy</translation>
    </message>
    <message>
        <source>d MMM</source>
        <comment>a Qt date format</comment>
        <translation>d. MMM</translation>
    </message>
    <message>
        <source>%1: these numbers have no round number, and are left out.</source>
        <translation>%1: tallene her har ikke rundenummer og utelates.</translation>
    </message>
    <message>
        <source>This is a PDF or a picture. Remi reads CSV, xlsx and its own JSON.</source>
        <translation>Dette er en PDF eller et bilde. Remi leser CSV, xlsx og sin egen JSON.</translation>
    </message>
    <message>
        <source>Row %1 is of a tournament, which a sheet brings back as one game on points. A JSON export keeps its chips and places.</source>
        <translation>Rad %1 er fra en turnering, som leses fra et regneark som ett spill på poeng. En JSON-eksport beholder sjetongene og plasseringene.</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisk</translation>
    </message>
    <message>
        <source>%1%</source>
        <comment>a percentage</comment>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>%1: “%2” could be read in two ways. Write whole numbers, as in 1000, 500.</source>
        <translation>%1: «%2» kan leses på to måter. Skriv hele tall, som i 1000, 500.</translation>
    </message>
    <message>
        <source>Final table</source>
        <translation>Finalebord</translation>
    </message>
    <message>
        <source>%1 does nothing here.</source>
        <translation>%1 gjør ingenting her.</translation>
    </message>
    <message>
        <source>This sum is too long. Add up a part of it first.</source>
        <translation>Summen er for lang. Legg sammen en del av den først.</translation>
    </message>
    <message>
        <source>%1 is the name of the database&apos;s journal. Choose another file.</source>
        <translation>%1 er navnet på databasens journal. Velg en annen fil.</translation>
    </message>
    <message>
        <source>The change is stored, but the disk did not confirm it, so a power cut could undo it. Check the disk.</source>
        <translation>Endringen er lagret, men disken bekreftet den ikke, så den kan gå tapt ved et strømbrudd. Sjekk disken.</translation>
    </message>
    <message>
        <source>The database was restored or replaced elsewhere. This is what it holds.</source>
        <translation>Databasen ble gjenopprettet eller byttet ut et annet sted. Dette er det den inneholder.</translation>
    </message>
    <message>
        <source>The backup is restored.</source>
        <translation>Sikkerhetskopien er gjenopprettet.</translation>
    </message>
    <message>
        <source>The disk failed to read or write %1, so nothing was saved. Check the disk, and try again.</source>
        <translation>Disken klarte ikke å lese eller skrive %1, så ingenting ble lagret. Sjekk disken og prøv igjen.</translation>
    </message>
    <message>
        <source>The database %1 has been moved or deleted.</source>
        <translation>Databasen %1 er flyttet eller slettet.</translation>
    </message>
    <message>
        <source>The database has just been restored or replaced, so nothing was saved. Check it and try again.</source>
        <translation>Databasen er nettopp gjenopprettet eller byttet ut, så ingenting ble lagret. Se over den og prøv igjen.</translation>
    </message>
    <message>
        <source>it is a folder or a device</source>
        <translation>det er en mappe eller en enhet</translation>
    </message>
    <message>
        <source>%1 is written, but the disk did not confirm it, so a power cut could undo it: %2.</source>
        <translation>%1 er skrevet, men disken bekreftet det ikke, så det kan gå tapt ved et strømbrudd: %2.</translation>
    </message>
    <message>
        <source>the table %1 is missing or altered</source>
        <translation>tabellen %1 mangler eller er endret</translation>
    </message>
    <message>
        <source>The damaged database is kept in %1.</source>
        <translation>Den skadde databasen ligger i %1.</translation>
    </message>
    <message>
        <source>%1 could not be copied to %2. Check the disk, and try again.</source>
        <translation>%1 kunne ikke kopieres til %2. Sjekk disken og prøv igjen.</translation>
    </message>
    <message>
        <source>the disk did not confirm it</source>
        <translation>disken bekreftet det ikke</translation>
    </message>
    <message>
        <source>This cannot be redone: the player who joined has been merged into %1, who is in this game.</source>
        <translation>Dette kan ikke gjøres om igjen: spilleren som ble med, er slått sammen med %1, som er med i dette spillet.</translation>
    </message>
    <message>
        <source>The host took back round %1. The entry was %2.</source>
        <translation>Verten angret runde %1. Det var ført %2.</translation>
    </message>
    <message>
        <source>A later entry has replaced this one.</source>
        <translation>En senere innsending har erstattet denne.</translation>
    </message>
    <message>
        <source>Scan the code again</source>
        <translation>Skann koden på nytt</translation>
    </message>
    <message>
        <source>This address leads nowhere. Ask the host to show you the code.</source>
        <translation>Denne adressen fører ingen steder. Be verten vise deg koden.</translation>
    </message>
    <message>
        <source>For the whole game, the last round included.</source>
        <translation>For hele spillet, siste runde medregnet.</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Du</translation>
    </message>
    <message>
        <source>Without a phone</source>
        <translation>Uten mobil</translation>
    </message>
    <message>
        <source>Enter for %1</source>
        <translation>Før for %1</translation>
    </message>
    <message>
        <source>Send again</source>
        <translation>Send på nytt</translation>
    </message>
    <message>
        <source>Nothing melded</source>
        <translation>Ikke lagt ned</translation>
    </message>
    <message>
        <source>“%1” is not a card.</source>
        <translation>«%1» er ikke et kort.</translation>
    </message>
    <message>
        <source>First say what the melded cards counted as.</source>
        <translation>Velg først hva de nedlagte kortene telte som.</translation>
    </message>
    <message>
        <source>The host took back a round, so what you had sent does not count. Check it, and send it again when its round comes.</source>
        <translation>Verten angret en runde, så det du sendte teller ikke. Sjekk det, og send på nytt når runden kommer.</translation>
    </message>
    <message>
        <source>%1 is not at your table.</source>
        <translation>%1 sitter ikke ved ditt bord.</translation>
    </message>
    <message>
        <source>Name the players with --players.</source>
        <translation>Oppgi spillerne med --players.</translation>
    </message>
    <message>
        <source>Name the column that changes with each game with --game-column.</source>
        <translation>Oppgi kolonnen som endres for hvert spill, med --game-column.</translation>
    </message>
    <message>
        <source>Say what the numbers are with --running-totals or --round-scores.</source>
        <translation>Oppgi hva tallene er, med --running-totals eller --round-scores.</translation>
    </message>
    <message>
        <source>Say which with --date-order dmy or mdy.</source>
        <translation>Oppgi hva som gjelder med --date-order dmy eller mdy.</translation>
    </message>
    <message>
        <source>Say if they are a round with --unnumbered count or skip.</source>
        <translation>Oppgi om de er en runde med --unnumbered count eller skip.</translation>
    </message>
    <message>
        <source>Say which with --encoding windows-1252 or windows-1250.</source>
        <translation>Oppgi hva som gjelder med --encoding windows-1252 eller windows-1250.</translation>
    </message>
    <message>
        <source>Try --rules points-low.</source>
        <translation>Prøv --rules points-low.</translation>
    </message>
    <message>
        <source>Pick a sheet with --sheet.</source>
        <translation>Velg et ark med --sheet.</translation>
    </message>
    <message>
        <source>is not a field. It may be a misspelling of “%1”.</source>
        <translation>er ikke et felt. Det kan være en feilstaving av «%1».</translation>
    </message>
    <message>
        <source>Remi does not know the field %1, and leaves it out.</source>
        <translation>Remi kjenner ikke feltet %1 og utelater det.</translation>
    </message>
    <message>
        <source>must be one list of games, each in { }.</source>
        <translation>må være én liste med spill, hvert i { }.</translation>
    </message>
    <message>
        <source>this formula has not been worked out. Open the file in a spreadsheet, and save it.</source>
        <translation>denne formelen er ikke regnet ut. Åpne filen i et regnearkprogram og lagre den.</translation>
    </message>
    <message>
        <source>this counts rounds, so the row may be a whole game and not a round of the one above.</source>
        <translation>dette er et antall runder, så raden kan være et helt spill og ikke en runde i spillet over.</translation>
    </message>
    <message>
        <source>%1: %2 has a total but played no round, and is left out.</source>
        <translation>%1: %2 har en poengsum, men spilte ingen runde, og utelates.</translation>
    </message>
    <message>
        <source>“%1” is not plainly a whole number, and scores are whole numbers.</source>
        <translation>«%1» er ikke et entydig heltall, og poeng er heltall.</translation>
    </message>
    <message>
        <source>these words stand above numbers, but Remi cannot tell whether they name the players.</source>
        <translation>disse ordene står over tall, men Remi kan ikke avgjøre om de er navnene på spillerne.</translation>
    </message>
    <message>
        <source>Row %1 has one heading too few, so the last column is left out. Check the totals.</source>
        <translation>Rad %1 har én overskrift for lite, så siste kolonne utelates. Kontroller poengsummene.</translation>
    </message>
    <message>
        <source>Row %1 has one heading too few, so the first column is read as the rows&apos; labels.</source>
        <translation>Rad %1 har én overskrift for lite, så første kolonne leses som radetiketter.</translation>
    </message>
    <message>
        <source>the rows have one cell more than the header, so the first or the last has no heading.</source>
        <translation>radene har én celle mer enn overskriftsraden, så den første eller den siste mangler overskrift.</translation>
    </message>
    <message>
        <source>this number has no heading above it.</source>
        <translation>dette tallet har ingen overskrift.</translation>
    </message>
    <message>
        <source>“%1” is always zero, so it may be a check and not a player.</source>
        <translation>«%1» er alltid null, så det kan være en kontroll og ikke en spiller.</translation>
    </message>
    <message>
        <source>without “%1” every row sums to zero, so it may be a stake and not a player.</source>
        <translation>uten «%1» går hver rad i null, så det kan være en innsats og ikke en spiller.</translation>
    </message>
    <message>
        <source>This file would be larger than the %1 MB that Remi can import. Make a backup instead.</source>
        <translation>Denne filen ville blitt større enn de %1 MB som Remi kan importere. Ta en sikkerhetskopi i stedet.</translation>
    </message>
    <message numerus="yes">
        <source>The sheet has no rows for %n game(s) in which no round was played.</source>
        <translation>
            <numerusform>Regnearket har ingen rader for %n spill der ingen runde ble spilt.</numerusform>
            <numerusform>Regnearket har ingen rader for %n spill der ingen runde ble spilt.</numerusform>
        </translation>
    </message>
    <message>
        <source>these numbers have no round number, and are not the sums so far.</source>
        <translation>disse tallene har ikke rundenummer og er ikke summene så langt.</translation>
    </message>
    <message>
        <source>The file is not a workbook, so it has no sheet “%1”.</source>
        <translation>Filen er ikke en arbeidsbok, så den har ikke noe ark «%1».</translation>
    </message>
    <message>
        <source>Remi has other house rules with the id “%1”, and keeps those. The file&apos;s games keep their own.</source>
        <translation>Remi har andre husregler med id-en «%1» og beholder dem. Spillene i filen beholder sine egne.</translation>
    </message>
    <message>
        <source>Only the sheet “%1” is read, and not %2.</source>
        <translation>Bare arket «%1» leses, og ikke %2.</translation>
    </message>
    <message>
        <source>There is not enough memory for this file.</source>
        <translation>Det er ikke nok minne til denne filen.</translation>
    </message>
    <message>
        <source>The sheet is too large. The limits are %1 rows, %2 filled cells, %3 cells in all and %4 games.</source>
        <translation>Regnearket er for stort. Grensene er %1 rader, %2 utfylte celler, %3 celler i alt og %4 spill.</translation>
    </message>
    <message>
        <source>The file holds more than the limit of %1 MB.</source>
        <translation>Filen inneholder mer enn grensen på %1 MB.</translation>
    </message>
    <message>
        <source>one game can have %1 players and %2 rounds at most.</source>
        <translation>ett spill kan ha høyst %1 spillere og %2 runder.</translation>
    </message>
    <message>
        <source>%1 has no negative scores.</source>
        <translation>%1 har ikke minuspoeng.</translation>
    </message>
    <message>
        <source>Row %1: Remi does not have the rules “%2”, and uses “%3” in their place. Add the rules first, or import a JSON export.</source>
        <translation>Rad %1: Remi har ikke reglene «%2» og bruker «%3» i stedet. Legg til reglene først, eller importer en JSON-eksport.</translation>
    </message>
    <message>
        <source>Row %1 has the Id of an earlier game, so its game is left out. To import it, clear its Id.</source>
        <translation>Rad %1 har samme Id som et tidligere spill, så spillet utelates. Fjern Id-en for å importere det.</translation>
    </message>
    <message>
        <source>Row %1 marks who won as “%2”, but the rounds alone give the game to %3. A JSON export keeps the result.</source>
        <translation>Rad %1 viser hvem som vant som «%2», men rundene alene gir seieren til %3. En JSON-eksport beholder resultatet.</translation>
    </message>
    <message>
        <source>%1: %2 wins by the totals, but did not play the last round. A sheet does not say who left.</source>
        <translation>%1: %2 vinner på poengsum, men spilte ikke siste runde. Et regneark viser ikke hvem som gikk.</translation>
    </message>
    <message>
        <source>this date could have the day or the month first.</source>
        <translation>denne datoen kan ha dag eller måned først.</translation>
    </message>
    <message>
        <source>The table at row %1 has none of the players, and is left out.</source>
        <translation>Tabellen i rad %1 har ingen av spillerne og utelates.</translation>
    </message>
    <message>
        <source>No round was played in the games of this export.</source>
        <translation>Ingen runde ble spilt i spillene i denne eksporten.</translation>
    </message>
    <message>
        <source>from here the numbers only ever rise, so they may be running totals.</source>
        <translation>herfra bare stiger tallene, så de kan være løpende summer.</translation>
    </message>
    <message>
        <source>the game opens with zeros, so the numbers may be running totals.</source>
        <translation>spillet begynner med nuller, så tallene kan være løpende summer.</translation>
    </message>
    <message>
        <source>%1 is too large for one round.</source>
        <translation>%1 er for mye for én runde.</translation>
    </message>
    <message>
        <source>This sheet would be too large for Remi to import. Export JSON, or make a backup.</source>
        <translation>Dette regnearket ville blitt for stort til at Remi kan importere det. Eksporter JSON, eller ta en sikkerhetskopi.</translation>
    </message>
    <message>
        <source>The workbook has no sheet “%1”. It has %2.</source>
        <translation>Arbeidsboken har ikke noe ark «%1». Den har %2.</translation>
    </message>
    <message>
        <source>Remi finds no scores in the sheets that the workbook shows. It has %1.</source>
        <translation>Remi finner ingen poeng i arkene som arbeidsboken viser. Den har %1.</translation>
    </message>
    <message>
        <source>Remi cannot read this kind of file. Save it as xlsx or CSV.</source>
        <translation>Remi kan ikke lese denne typen fil. Lagre den som xlsx eller CSV.</translation>
    </message>
    <message>
        <source>The workbook has more than %1 sheets.</source>
        <translation>Arbeidsboken har mer enn %1 ark.</translation>
    </message>
    <message>
        <source>%1: the file asks for its formulas to be worked out again, so their values may be wrong. Open it in a spreadsheet, and save it.</source>
        <translation>%1: filen ber om at formlene regnes ut på nytt, så verdiene kan være feil. Åpne den i et regnearkprogram og lagre den.</translation>
    </message>
    <message>
        <source>The file is not Unicode, and its letters fit two code pages.</source>
        <translation>Filen er ikke Unicode, og bokstavene passer i to tegnsett.</translation>
    </message>
    <message>
        <source>A sheet holds only scores, so its games come back finished, and without chips, cards or notes.</source>
        <translation>Et regneark inneholder bare poeng, så spillene kommer tilbake avsluttet og uten sjetonger, kort eller notater.</translation>
    </message>
    <message>
        <source>is only for games whose cards Remi counts. Leave it out, or change the scoring.</source>
        <translation>er bare for spill der Remi teller kortene. Utelat det, eller endre poengberegningen.</translation>
    </message>
    <message>
        <source>Reported</source>
        <translation>Meldt inn</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>Pågår</translation>
    </message>
    <message>
        <source>Melded cards</source>
        <translation>Kort som er lagt ned</translation>
    </message>
    <message>
        <source>A blank joker scores as its card.</source>
        <translation>Står jokerfeltet tomt, teller jokeren som kortet den står for.</translation>
    </message>
    <message>
        <source>Contract</source>
        <translation>Krav</translation>
    </message>
    <message>
        <source>3 is a set, 4 a run</source>
        <translation>3 er tress, 4 er straight</translation>
    </message>
    <message>
        <source>The file dialog cannot be shown. %1</source>
        <translation>Fildialogen kan ikke vises. %1</translation>
    </message>
    <message>
        <source>Import which file?</source>
        <translation>Hvilken fil vil du importere?</translation>
    </message>
    <message>
        <source>Restore which backup?</source>
        <translation>Hvilken kopi vil du gjenopprette?</translation>
    </message>
    <message>
        <source>Add which rules file?</source>
        <translation>Hvilken regelfil vil du legge til?</translation>
    </message>
    <message>
        <source>The browser could not pass the file on: %1</source>
        <translation>Nettleseren kunne ikke sende filen videre: %1</translation>
    </message>
    <message>
        <source>Not saved: the browser has no room left for Remi. Free some space on this device, and try again.</source>
        <translation>Ikke lagret: nettleseren har ikke mer plass til Remi. Frigjør litt plass på enheten, og prøv igjen.</translation>
    </message>
    <message>
        <source>Not saved: Remi has been used in another tab. Load this page again.</source>
        <translation>Ikke lagret: Remi har vært brukt i en annen fane. Last inn siden på nytt.</translation>
    </message>
    <message>
        <source>Not saved: the browser could not store it. %1</source>
        <translation>Ikke lagret: nettleseren kunne ikke lagre det. %1</translation>
    </message>
    <message>
        <source>The browser did not let Remi read what you copied.</source>
        <translation>Nettleseren lot ikke Remi lese det du kopierte.</translation>
    </message>
    <message numerus="yes">
        <source>Back up %n new game(s)</source>
        <translation>
            <numerusform>Ta kopi av %n nytt spill</numerusform>
            <numerusform>Ta kopi av %n nye spill</numerusform>
        </translation>
    </message>
    <message>
        <source>Your scores are in this browser, which has promised to keep them. Clearing its data deletes them.</source>
        <translation>Poengene ligger i denne nettleseren, som har lovet å ta vare på dem. De forsvinner hvis du sletter nettleserdataene.</translation>
    </message>
    <message>
        <source>Your scores are in this browser, which has not promised to keep them. Add Remi to the home screen, and back up now and then.</source>
        <translation>Poengene ligger i denne nettleseren, som ikke har lovet å ta vare på dem. Legg Remi på startskjermen, og ta en kopi av og til.</translation>
    </message>
    <message>
        <source>Save the old games</source>
        <translation>Lagre de gamle spillene</translation>
    </message>
</context>
<context>
    <name>Verdict</name>
    <message>
        <source>Game</source>
        <translation>Spill</translation>
    </message>
    <message>
        <source>Is this a meld?</source>
        <translation>Er dette gyldig?</translation>
    </message>
    <message>
        <source>Can I lay down?</source>
        <translation>Kan jeg legge ned?</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Runde</translation>
    </message>
</context>
<context>
    <name>WallInvitation</name>
    <message>
        <source>Scan to find your table, and to send your own score.</source>
        <translation>Skann for å finne bordet ditt og sende dine egne poeng.</translation>
    </message>
</context>
<context>
    <name>WallPage</name>
    <message>
        <source>Close</source>
        <translation>Lukk</translation>
    </message>
</context>
<context>
    <name>WallSeats</name>
    <message>
        <source>Find your seat: table · seat</source>
        <translation>Finn plassen din: bord · plass</translation>
    </message>
</context>
<context>
    <name>WallView</name>
    <message>
        <source>Standings</source>
        <translation>Stilling</translation>
    </message>
    <message>
        <source>Table · Chips</source>
        <translation>Bord · Sjetonger</translation>
    </message>
</context>
<context>
    <name>WhoWentOut</name>
    <message>
        <source>Who went out?</source>
        <translation>Hvem gikk ut?</translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation>Ingen</translation>
    </message>
    <message>
        <source>%1 went out</source>
        <translation>%1 gikk ut</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Tøm</translation>
    </message>
    <message>
        <source>Go on typing</source>
        <translation>Skriv videre</translation>
    </message>
    <message>
        <source>Enter the scores</source>
        <translation>Før inn poeng</translation>
    </message>
    <message>
        <source>Enter</source>
        <comment>the key</comment>
        <translation>Enter</translation>
    </message>
</context>
<context>
    <name>WideTable</name>
    <message>
        <source>Rematch</source>
        <translation>Revansj</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>Graf</translation>
    </message>
    <message>
        <source>The top line leads</source>
        <translation>Øverste linje leder</translation>
    </message>
    <message>
        <source>The chart begins with the first round.</source>
        <translation>Grafen begynner med første runde.</translation>
    </message>
</context>
</TS>
