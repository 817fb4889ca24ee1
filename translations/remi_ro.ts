<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ro_RO" sourcelanguage="en">
<context>
    <name>CardPad</name>
    <message>
        <source>Type a number</source>
        <translation>Scrie un număr</translation>
    </message>
    <message>
        <source>No cards</source>
        <translation>Nicio carte</translation>
    </message>
    <message>
        <source>New meld</source>
        <translation>Altă formație</translation>
    </message>
</context>
<context>
    <name>CompactTable</name>
    <message>
        <source>Standings</source>
        <translation>Clasament</translation>
    </message>
    <message>
        <source>Full sheet</source>
        <translation>Toată foaia</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>Foaie</translation>
    </message>
    <message>
        <source>Places</source>
        <translation>Clasament</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Revanșă</translation>
    </message>
</context>
<context>
    <name>DirectorDesk</name>
    <message>
        <source>Tables</source>
        <translation>Mese</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>Clasament</translation>
    </message>
</context>
<context>
    <name>EndView</name>
    <message>
        <source>Chips to settle, for the whole game</source>
        <translation>Fise de plătit, pentru tot jocul</translation>
    </message>
    <message>
        <source>Settle up the evening</source>
        <translation>Fă socoteala serii</translation>
    </message>
    <message>
        <source>The last round alone</source>
        <translation>Doar ultima rundă</translation>
    </message>
</context>
<context>
    <name>EntryFields</name>
    <message>
        <source>Score</source>
        <translation>Scor</translation>
    </message>
    <message>
        <source>New total</source>
        <translation>Total nou</translation>
    </message>
</context>
<context>
    <name>EntryHeading</name>
    <message>
        <source>Score only</source>
        <translation>Doar scor</translation>
    </message>
    <message>
        <source>Show or hide the keypad</source>
        <translation>Arată sau ascunde tastatura</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Închide</translation>
    </message>
</context>
<context>
    <name>EntryPanel</name>
    <message>
        <source>Next</source>
        <translation>Înainte</translation>
    </message>
    <message>
        <source>Save anyway</source>
        <translation>Salvează așa</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Salvează</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Cărți</translation>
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
        <translation>Mai multe pentru %1</translation>
    </message>
    <message>
        <source>sent</source>
        <translation>trimis</translation>
    </message>
    <message>
        <source>with %1</source>
        <translation>cu %1</translation>
    </message>
    <message>
        <source>Sat out</source>
        <translation>Pe bară</translation>
    </message>
    <message>
        <source>total %1</source>
        <translation>total %1</translation>
    </message>
</context>
<context>
    <name>FaultPage</name>
    <message>
        <source>Remi cannot open its scores</source>
        <translation>Remi nu poate deschide scorurile</translation>
    </message>
    <message>
        <source>There is a good backup: %1. Restoring it keeps the damaged file too.</source>
        <translation>Există o copie de rezervă bună: %1. Dacă o restaurezi, se păstrează și fișierul deteriorat.</translation>
    </message>
    <message>
        <source>Restore the backup</source>
        <translation>Restaurează copia</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Reîncearcă</translation>
    </message>
</context>
<context>
    <name>FieldView</name>
    <message>
        <source>Leaves, and takes the stack out of play</source>
        <translation>Pleacă și își scoate fisele din joc</translation>
    </message>
    <message>
        <source>Rebuy, for the next round</source>
        <translation>Reintră, din runda următoare</translation>
    </message>
</context>
<context>
    <name>FilesPage</name>
    <message>
        <source>Export this game</source>
        <translation>Exportă jocul</translation>
    </message>
    <message>
        <source>Import and export</source>
        <translation>Import și export</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Import</translation>
    </message>
    <message>
        <source>A spreadsheet or a Remi export</source>
        <translation>Un tabel sau un export din Remi</translation>
    </message>
    <message>
        <source>Text that you have copied</source>
        <translation>Un text pe care l-ai copiat</translation>
    </message>
    <message>
        <source>Take back</source>
        <translation>Anulează</translation>
    </message>
    <message>
        <source>Save as</source>
        <translation>Salvează ca</translation>
    </message>
    <message>
        <source>Export every game</source>
        <translation>Exportă toate jocurile</translation>
    </message>
    <message>
        <source>A picture, for the group chat</source>
        <translation>O imagine, de trimis pe grup</translation>
    </message>
    <message>
        <source>PDF, to print</source>
        <translation>PDF, de tipărit</translation>
    </message>
    <message>
        <source>A spreadsheet (xlsx)</source>
        <translation>Un tabel (xlsx)</translation>
    </message>
    <message>
        <source>A spreadsheet (CSV)</source>
        <translation>Un tabel (CSV)</translation>
    </message>
    <message>
        <source>JSON, for another Remi</source>
        <translation>JSON, pentru alt Remi</translation>
    </message>
    <message>
        <source>Backups</source>
        <translation>Copii de rezervă</translation>
    </message>
    <message>
        <source>Remi keeps a backup for each of the last seven days that you played. Restoring one keeps a copy of what it replaces.</source>
        <translation>Remi ține o copie de rezervă pentru fiecare dintre ultimele șapte zile în care ai jucat. Când restaurezi una, păstrează și ce înlocuiește.</translation>
    </message>
    <message>
        <source>Back up now</source>
        <translation>Fă o copie acum</translation>
    </message>
    <message>
        <source>Restore a backup</source>
        <translation>Restaurează o copie</translation>
    </message>
</context>
<context>
    <name>FilterFold</name>
    <message>
        <source>Show</source>
        <translation>Arată</translation>
    </message>
    <message>
        <source>From</source>
        <translation>De la</translation>
    </message>
    <message>
        <source>A date or a year</source>
        <translation>O dată sau un an</translation>
    </message>
    <message>
        <source>Until</source>
        <translation>Până la</translation>
    </message>
</context>
<context>
    <name>GameMenu</name>
    <message>
        <source>Redo</source>
        <translation>Refă</translation>
    </message>
    <message>
        <source>End it now</source>
        <translation>Încheie acum</translation>
    </message>
    <message>
        <source>Move to the bin</source>
        <translation>Mută la coș</translation>
    </message>
    <message>
        <source>Add a note</source>
        <translation>Adaugă o notă</translation>
    </message>
    <message>
        <source>A note on this game</source>
        <translation>O notă despre acest joc</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Salvează</translation>
    </message>
    <message>
        <source>Share with phones</source>
        <translation>Partajează cu telefoane</translation>
    </message>
    <message>
        <source>Export or print</source>
        <translation>Exportă sau tipărește</translation>
    </message>
    <message>
        <source>Settle up</source>
        <translation>Socoteala</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nume</translation>
    </message>
    <message>
        <source>Starting score</source>
        <translation>Scor de pornire</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Adaugă</translation>
    </message>
</context>
<context>
    <name>GameOptions</name>
    <message>
        <source>First to deal</source>
        <translation>Împarte întâi</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>Prize</source>
        <translation>Premiu</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Fără</translation>
    </message>
    <message>
        <source>Chips</source>
        <translation>Fise</translation>
    </message>
    <message>
        <source>Pay chips after each round</source>
        <translation>Se plătesc fise după fiecare rundă</translation>
    </message>
</context>
<context>
    <name>GameTopBar</name>
    <message>
        <source>Share</source>
        <translation>Partajează</translation>
    </message>
    <message>
        <source>Referee</source>
        <translation>Arbitru</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Reguli</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Anulează</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mai mult</translation>
    </message>
</context>
<context>
    <name>HistoryPage</name>
    <message>
        <source>Bin</source>
        <translation>Coș</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Istoric</translation>
    </message>
    <message>
        <source>Players and leaderboards</source>
        <translation>Jucători și clasamente</translation>
    </message>
    <message>
        <source>Import and export</source>
        <translation>Import și export</translation>
    </message>
    <message>
        <source>Settle up</source>
        <translation>Socoteala</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Caută</translation>
    </message>
    <message>
        <source>A name, a title or a note</source>
        <translation>Un nume, un titlu sau o notă</translation>
    </message>
    <message>
        <source>The bin is empty. A game that you delete waits here, and can be brought back.</source>
        <translation>Coșul e gol. Jocurile șterse așteaptă aici și pot fi aduse înapoi.</translation>
    </message>
    <message>
        <source>No games here. Search for less, play one, or import your old scores.</source>
        <translation>Niciun joc aici. Lărgește căutarea, joacă unul sau importă scorurile vechi.</translation>
    </message>
    <message>
        <source>Tap to restore</source>
        <translation>Atinge ca să restaurezi</translation>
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
        <translation>Arbitrul</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Setări</translation>
    </message>
    <message>
        <source>You play the cards. Remi keeps the score. Pick a game to begin.</source>
        <translation>Tu joci cărțile. Remi ține scorul. Alege un joc ca să începi.</translation>
    </message>
    <message>
        <source>The table is free. Deal another?</source>
        <translation>Masa e liberă. Mai facem unul?</translation>
    </message>
</context>
<context>
    <name>ImportPage</name>
    <message>
        <source>Import</source>
        <translation>Importă</translation>
    </message>
    <message>
        <source>Totals</source>
        <translation>Totaluri</translation>
    </message>
    <message>
        <source>If that is not right</source>
        <translation>Dacă nu e bine</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Joc</translation>
    </message>
    <message>
        <source>The numbers</source>
        <translation>Numerele</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automat</translation>
    </message>
    <message>
        <source>Round scores</source>
        <translation>Scoruri pe runde</translation>
    </message>
    <message>
        <source>Running totals</source>
        <translation>Totaluri cumulate</translation>
    </message>
    <message>
        <source>Dates</source>
        <translation>Date</translation>
    </message>
    <message>
        <source>Day first</source>
        <translation>Întâi ziua</translation>
    </message>
    <message>
        <source>Month first</source>
        <translation>Întâi luna</translation>
    </message>
    <message>
        <source>Letters</source>
        <translation>Litere</translation>
    </message>
    <message>
        <source>Norwegian</source>
        <translation>Norvegiene</translation>
    </message>
    <message>
        <source>Romanian</source>
        <translation>Românești</translation>
    </message>
    <message>
        <source>The players&apos; columns, with commas between</source>
        <translation>Coloanele jucătorilor, cu virgulă între ele</translation>
    </message>
    <message>
        <source>The column that changes with each game</source>
        <translation>Coloana care se schimbă la fiecare joc</translation>
    </message>
    <message>
        <source>With no round number</source>
        <translation>Fără număr de rundă</translation>
    </message>
    <message>
        <source>Count as a round</source>
        <translation>Socotește ca rundă</translation>
    </message>
    <message>
        <source>Leave out</source>
        <translation>Omite</translation>
    </message>
    <message>
        <source>Answer under “%1” below.</source>
        <translation>Răspunde mai jos, la „%1”.</translation>
    </message>
    <message>
        <source>Sheet in the workbook</source>
        <translation>Foaia din registru</translation>
    </message>
</context>
<context>
    <name>JobBar</name>
    <message>
        <source>Working</source>
        <translation>În lucru</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Renunță</translation>
    </message>
</context>
<context>
    <name>Keypad</name>
    <message>
        <source>Delete the last digit</source>
        <translation>Șterge ultima cifră</translation>
    </message>
    <message>
        <source>Plus</source>
        <translation>Plus</translation>
    </message>
    <message>
        <source>Minus</source>
        <translation>Minus</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Cărți</translation>
    </message>
</context>
<context>
    <name>LadderFields</name>
    <message>
        <source>PCR: chips for each point. Write 1, 2, 5 for a rate that rises.</source>
        <translation>PCR: fise pentru fiecare punct. Scrie 1, 2, 5 pentru o rată care crește.</translation>
    </message>
    <message>
        <source>Rounds a step</source>
        <translation>Runde pe treaptă</translation>
    </message>
</context>
<context>
    <name>ListSheet</name>
    <message>
        <source>One name a line</source>
        <translation>Câte un nume pe rând</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Lipește</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Adaugă</translation>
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
        <translation>Renunță</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Înlocuiește</translation>
    </message>
    <message>
        <source>%1 already exists. Replace it?</source>
        <translation>%1 există deja. Îl înlocuiești?</translation>
    </message>
</context>
<context>
    <name>NewGamePage</name>
    <message>
        <source>New game</source>
        <translation>Joc nou</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Reguli</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>Cine joacă?</translation>
    </message>
    <message>
        <source>Tap in seat order</source>
        <translation>Atinge în ordinea de la masă</translation>
    </message>
    <message>
        <source>Add in seat order</source>
        <translation>Adaugă în ordinea de la masă</translation>
    </message>
    <message numerus="yes">
        <source>Start with %n player(s)</source>
        <translation>
            <numerusform>Începe cu %n jucător</numerusform>
            <numerusform>Începe cu %n jucători</numerusform>
            <numerusform>Începe cu %n de jucători</numerusform>
        </translation>
    </message>
    <message>
        <source>Pick the players</source>
        <translation>Alege jucătorii</translation>
    </message>
</context>
<context>
    <name>NewTournamentPage</name>
    <message>
        <source>New tournament</source>
        <translation>Turneu nou</translation>
    </message>
    <message>
        <source>Remi 500 · 2 to 512 players</source>
        <translation>Remi 500 · 2–512 jucători</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titlu</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>Cine joacă?</translation>
    </message>
    <message>
        <source>Paste a list</source>
        <translation>Lipește o listă</translation>
    </message>
    <message>
        <source>Chips</source>
        <translation>Fise</translation>
    </message>
    <message>
        <source>%1 each</source>
        <translation>câte %1</translation>
    </message>
    <message>
        <source>Chips each</source>
        <translation>Fise de jucător</translation>
    </message>
    <message>
        <source>Prizes</source>
        <translation>Premii</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Fără</translation>
    </message>
    <message>
        <source>First place first, such as 100, 60, 40</source>
        <translation>Începând cu locul întâi, de exemplu 100, 60, 40</translation>
    </message>
    <message>
        <source>The tables</source>
        <translation>Mesele</translation>
    </message>
    <message>
        <source>Draw again</source>
        <translation>Altă tragere</translation>
    </message>
    <message>
        <source>Table %1</source>
        <translation>Masa %1</translation>
    </message>
    <message numerus="yes">
        <source>Start with %n player(s)</source>
        <translation>
            <numerusform>Începe cu %n jucător</numerusform>
            <numerusform>Începe cu %n jucători</numerusform>
            <numerusform>Începe cu %n de jucători</numerusform>
        </translation>
    </message>
    <message>
        <source>Pick the players</source>
        <translation>Alege jucătorii</translation>
    </message>
</context>
<context>
    <name>NoticeBar</name>
    <message>
        <source>Dismiss</source>
        <translation>Ascunde</translation>
    </message>
</context>
<context>
    <name>PaymentsView</name>
    <message>
        <source>Sheet</source>
        <translation>Foaie</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Runda %1</translation>
    </message>
    <message>
        <source>Correct</source>
        <translation>Corectează</translation>
    </message>
</context>
<context>
    <name>PlayerMenu</name>
    <message>
        <source>Went out</source>
        <translation>A închis</translation>
    </message>
    <message>
        <source>Played this round</source>
        <translation>A jucat runda asta</translation>
    </message>
    <message>
        <source>Sat out this round</source>
        <translation>A stat pe bară runda asta</translation>
    </message>
    <message>
        <source>Bonus or penalty</source>
        <translation>Bonus sau penalizare</translation>
    </message>
    <message>
        <source>Points to add to the score, such as 25 or -50</source>
        <translation>Puncte de adăugat la scor, de exemplu 25 sau -50</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>Aplică</translation>
    </message>
</context>
<context>
    <name>PlayerPage</name>
    <message>
        <source>Archived</source>
        <translation>În arhivă</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mai mult</translation>
    </message>
    <message>
        <source>The record begins with the first finished game.</source>
        <translation>Palmaresul începe cu primul joc încheiat.</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Redenumește</translation>
    </message>
    <message>
        <source>The name, in every game</source>
        <translation>Numele, în toate jocurile</translation>
    </message>
    <message>
        <source>Merge into another spelling</source>
        <translation>Unește cu un nume scris altfel</translation>
    </message>
    <message>
        <source>The player who gets these games. This cannot be undone.</source>
        <translation>Jucătorul care primește aceste jocuri. Unirea nu se poate anula.</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>Unește</translation>
    </message>
    <message>
        <source>Offer for new games again</source>
        <translation>Propune iar la jocuri noi</translation>
    </message>
    <message>
        <source>Archive: do not offer for new games</source>
        <translation>Arhivează: nu propune la jocuri noi</translation>
    </message>
</context>
<context>
    <name>PlayerPicker</name>
    <message>
        <source>New name</source>
        <translation>Nume nou</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Adaugă</translation>
    </message>
</context>
<context>
    <name>PlayersPage</name>
    <message>
        <source>Players</source>
        <translation>Jucători</translation>
    </message>
    <message>
        <source>By games won</source>
        <translation>După victorii</translation>
    </message>
    <message>
        <source>Nobody yet. Play a game, or import your old scores.</source>
        <translation>Nimeni încă. Joacă un joc sau importă scorurile vechi.</translation>
    </message>
    <message>
        <source>wins: %1</source>
        <translation>victorii: %1</translation>
    </message>
</context>
<context>
    <name>Prompt</name>
    <message>
        <source>Cancel</source>
        <translation>Renunță</translation>
    </message>
</context>
<context>
    <name>QrCode</name>
    <message>
        <source>The code to scan</source>
        <translation>Codul de scanat</translation>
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
        <translation>Ia înapoi ultima carte</translation>
    </message>
</context>
<context>
    <name>RefereePage</name>
    <message>
        <source>The referee</source>
        <translation>Arbitrul</translation>
    </message>
    <message>
        <source>Is this a meld?</source>
        <translation>E o formație?</translation>
    </message>
</context>
<context>
    <name>RoundMenu</name>
    <message>
        <source>Who went out?</source>
        <translation>Cine a închis?</translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation>Nimeni</translation>
    </message>
    <message>
        <source>PCR for this round: %1</source>
        <translation>PCR în runda asta: %1</translation>
    </message>
    <message>
        <source>PCR for this round alone</source>
        <translation>PCR doar pentru runda asta</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>Aplică</translation>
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
        <translation>Remi norvegian</translation>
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
        <translation>Tăiere exactă</translation>
    </message>
    <message>
        <source>Shanghai Rummy</source>
        <translation>Shanghai Rummy</translation>
    </message>
    <message>
        <source>Points, highest wins</source>
        <translation>Puncte, câștigă maximul</translation>
    </message>
    <message>
        <source>Points, lowest wins</source>
        <translation>Puncte, câștigă minimul</translation>
    </message>
</context>
<context>
    <name>RuleSetsPage</name>
    <message>
        <source>All games</source>
        <translation>Toate jocurile</translation>
    </message>
    <message>
        <source>Tap a game to play it. To make house rules, copy one from its menu.</source>
        <translation>Atinge un joc ca să-l joci. Pentru reguli de casă, copiază un joc din meniul lui.</translation>
    </message>
    <message>
        <source>House rules</source>
        <translation>Reguli de casă</translation>
    </message>
    <message>
        <source>More for %1</source>
        <translation>Mai multe pentru %1</translation>
    </message>
    <message>
        <source>Add rules from a file</source>
        <translation>Adaugă reguli din fișier</translation>
    </message>
    <message>
        <source>Read the rules</source>
        <translation>Citește regulile</translation>
    </message>
    <message>
        <source>Save a blank sheet, to print</source>
        <translation>Salvează o foaie goală, de tipărit</translation>
    </message>
    <message>
        <source>Change them</source>
        <translation>Modifică-le</translation>
    </message>
    <message>
        <source>Copy as house rules</source>
        <translation>Copiază ca reguli de casă</translation>
    </message>
    <message>
        <source>Save as a file, to share</source>
        <translation>Salvează ca fișier, de trimis</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Șterge</translation>
    </message>
</context>
<context>
    <name>RulesEditorPage</name>
    <message>
        <source>House rules</source>
        <translation>Reguli de casă</translation>
    </message>
    <message>
        <source>Games that have begun keep their rules</source>
        <translation>Jocurile începute își păstrează regulile</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Șterge</translation>
    </message>
    <message>
        <source>Save the rules</source>
        <translation>Salvează regulile</translation>
    </message>
</context>
<context>
    <name>RulesPage</name>
    <message>
        <source>Rules</source>
        <translation>Reguli</translation>
    </message>
    <message>
        <source>Card values</source>
        <translation>Valorile cărților</translation>
    </message>
    <message>
        <source>Melded</source>
        <translation>Etalat</translation>
    </message>
    <message>
        <source>Left in hand</source>
        <translation>În mână</translation>
    </message>
    <message>
        <source>Contracts</source>
        <translation>Contracte</translation>
    </message>
    <message>
        <source>† The published rules leave this open, so Remi decides it.</source>
        <translation>† Regulile publicate nu precizează, așa că hotărăște Remi.</translation>
    </message>
</context>
<context>
    <name>RunningGame</name>
    <message>
        <source>Continue</source>
        <translation>Continuă</translation>
    </message>
</context>
<context>
    <name>ScoreSheet</name>
    <message>
        <source>Show round scores</source>
        <translation>Arată scorurile pe runde</translation>
    </message>
    <message>
        <source>Show running totals</source>
        <translation>Arată totalurile cumulate</translation>
    </message>
    <message>
        <source>Running totals</source>
        <translation>Totaluri cumulate</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Total</translation>
    </message>
</context>
<context>
    <name>SeatsSheet</name>
    <message>
        <source>Tap everyone in the new order</source>
        <translation>Atinge-i pe toți în noua ordine</translation>
    </message>
</context>
<context>
    <name>SettingsPage</name>
    <message>
        <source>Settings</source>
        <translation>Setări</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Limbă</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Ca în sistem</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Temă</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Deschisă</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Închisă</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>Mărimea textului</translation>
    </message>
    <message>
        <source>Keep the screen awake in a game</source>
        <translation>Ține ecranul aprins în timpul jocului</translation>
    </message>
    <message>
        <source>Your scores are in</source>
        <translation>Scorurile tale sunt în</translation>
    </message>
    <message>
        <source>Automatic backups are in</source>
        <translation>Copiile de rezervă automate sunt în</translation>
    </message>
    <message>
        <source>Show the folder</source>
        <translation>Arată dosarul</translation>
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
        <translation>Socoteala</translation>
    </message>
    <message>
        <source>In the fewest payments</source>
        <translation>Cu cât mai puține plăți</translation>
    </message>
    <message>
        <source>No game has been played for chips yet. Switch them on when you start one.</source>
        <translation>Încă nu s-a jucat niciun joc pe fise. Activează-le când începi unul.</translation>
    </message>
    <message>
        <source>Nobody owes anything for the games that are ticked.</source>
        <translation>Nimeni nu datorează nimic pentru jocurile bifate.</translation>
    </message>
    <message>
        <source>What one chip is worth, if you play for money</source>
        <translation>Cât valorează o fisă, dacă jucați pe bani</translation>
    </message>
    <message>
        <source>Such as 0.25</source>
        <translation>De exemplu 0,25</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Jocuri</translation>
    </message>
    <message>
        <source>Copy the list</source>
        <translation>Copiază lista</translation>
    </message>
</context>
<context>
    <name>SharePage</name>
    <message>
        <source>Share with phones</source>
        <translation>Partajează cu telefoane</translation>
    </message>
    <message>
        <source>No phone can reach this address. Join the Wi-Fi that the phones are on, or start a hotspot.</source>
        <translation>Niciun telefon nu poate ajunge la această adresă. Intră pe același Wi-Fi cu telefoanele sau pornește un hotspot.</translation>
    </message>
    <message>
        <source>Scan it with the camera of a phone on the same network.</source>
        <translation>Scanează-l cu camera unui telefon din aceeași rețea.</translation>
    </message>
    <message>
        <source>Copy the address %1</source>
        <translation>Copiază adresa %1</translation>
    </message>
    <message>
        <source>Save a round by itself once everyone has sent theirs</source>
        <translation>Salvează runda automat după ce au trimis toți</translation>
    </message>
    <message>
        <source>On their own phones</source>
        <translation>Pe telefoanele lor</translation>
    </message>
    <message>
        <source>No phone has taken a seat yet</source>
        <translation>Niciun telefon n-a ocupat încă un loc</translation>
    </message>
    <message>
        <source>Free the seat</source>
        <translation>Eliberează locul</translation>
    </message>
    <message>
        <source>Free the seat of %1</source>
        <translation>Eliberează locul ocupat de %1</translation>
    </message>
    <message>
        <source>Anyone with the address can watch and take a free seat. It is not encrypted, so use a network that you trust.</source>
        <translation>Oricine are adresa poate să privească și să ocupe un loc liber. Legătura nu e criptată, așa că folosește o rețea de încredere.</translation>
    </message>
    <message>
        <source>Stop sharing</source>
        <translation>Nu mai partaja</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Gata</translation>
    </message>
</context>
<context>
    <name>SheetRow</name>
    <message>
        <source>Round %1</source>
        <translation>Runda %1</translation>
    </message>
</context>
<context>
    <name>SheetTotal</name>
    <message>
        <source>Chips: %1</source>
        <translation>Fise: %1</translation>
    </message>
</context>
<context>
    <name>StartChoices</name>
    <message>
        <source>New game</source>
        <translation>Joc nou</translation>
    </message>
    <message>
        <source>All games</source>
        <translation>Toate jocurile</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Joacă iar</translation>
    </message>
    <message>
        <source>Tournament</source>
        <translation>Turneu</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Istoric</translation>
    </message>
</context>
<context>
    <name>SuitedKeys</name>
    <message>
        <source>Spades</source>
        <translation>Pică</translation>
    </message>
    <message>
        <source>Hearts</source>
        <translation>Cupă</translation>
    </message>
    <message>
        <source>Diamonds</source>
        <translation>Caro</translation>
    </message>
    <message>
        <source>Clubs</source>
        <translation>Treflă</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Golește</translation>
    </message>
</context>
<context>
    <name>SystemFileDialog</name>
    <message>
        <source>Save as</source>
        <translation>Salvează ca</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Salvează</translation>
    </message>
    <message>
        <source>Open</source>
        <comment>a file</comment>
        <translation>Deschide</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Renunță</translation>
    </message>
</context>
<context>
    <name>TableMenu</name>
    <message>
        <source>Someone joins</source>
        <translation>Vine cineva</translation>
    </message>
    <message>
        <source>Someone leaves</source>
        <translation>Pleacă cineva</translation>
    </message>
    <message>
        <source>Who leaves?</source>
        <translation>Cine pleacă?</translation>
    </message>
    <message>
        <source>Change seats</source>
        <translation>Schimbă locurile</translation>
    </message>
</context>
<context>
    <name>TablePanel</name>
    <message>
        <source>Done</source>
        <translation>Gata</translation>
    </message>
</context>
<context>
    <name>TablesView</name>
    <message>
        <source>Round %1</source>
        <translation>Runda %1</translation>
    </message>
    <message>
        <source>The round before</source>
        <translation>Runda dinainte</translation>
    </message>
    <message>
        <source>The round after</source>
        <translation>Runda de după</translation>
    </message>
</context>
<context>
    <name>TallyTray</name>
    <message>
        <source>Which?</source>
        <translation>Care?</translation>
    </message>
    <message>
        <source>Tap in one meld, or cards laid off. Then New meld.</source>
        <translation>Introdu o formație sau cărțile lipite. Apoi „Altă formație”.</translation>
    </message>
    <message>
        <source>Tap each card in the hand.</source>
        <translation>Atinge fiecare carte din mână.</translation>
    </message>
</context>
<context>
    <name>TappedCard</name>
    <message>
        <source>Take away %1</source>
        <translation>Scoate %1</translation>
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
        <translation>Închide</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Înapoi</translation>
    </message>
</context>
<context>
    <name>TournamentPage</name>
    <message>
        <source>Late entry</source>
        <translation>Înscriere târzie</translation>
    </message>
    <message>
        <source>Open the wall display</source>
        <translation>Deschide ecranul de sală</translation>
    </message>
</context>
<context>
    <name>Tr</name>
    <message numerus="yes">
        <source>%n point(s) in hand.</source>
        <translation>
            <numerusform>%n punct în mână.</numerusform>
            <numerusform>%n puncte în mână.</numerusform>
            <numerusform>%n de puncte în mână.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Wrote %n game(s) to %1.</source>
        <translation>
            <numerusform>Remi a scris %n joc în %1.</numerusform>
            <numerusform>Remi a scris %n jocuri în %1.</numerusform>
            <numerusform>Remi a scris %n de jocuri în %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>a tournament needs its first seating.</source>
        <translation>un turneu are nevoie de prima așezare la mese.</translation>
    </message>
    <message>
        <source>is not a UUID.</source>
        <translation>nu este un UUID.</translation>
    </message>
    <message>
        <source>is not a date as YYYY-MM-DD.</source>
        <translation>nu este o dată de forma AAAA-LL-ZZ.</translation>
    </message>
    <message>
        <source>%1 is named twice.</source>
        <translation>%1 apare de două ori.</translation>
    </message>
    <message>
        <source>At least two must play a round.</source>
        <translation>O rundă se joacă în cel puțin doi.</translation>
    </message>
    <message>
        <source>a tournament is a knock-out.</source>
        <translation>un turneu se joacă prin eliminare.</translation>
    </message>
    <message>
        <source>sits twice in this round.</source>
        <translation>are două locuri în această rundă.</translation>
    </message>
    <message>
        <source>has no entries.</source>
        <translation>nu are scoruri.</translation>
    </message>
    <message>
        <source>needs a table, and a PCR just if the game has chips.</source>
        <translation>are nevoie de o masă, iar de PCR doar dacă jocul e pe fise.</translation>
    </message>
    <message>
        <source>This JSON is not an export from Remi.</source>
        <translation>Acest JSON nu este un export din Remi.</translation>
    </message>
    <message>
        <source>This export comes from a newer Remi.</source>
        <translation>Acest export vine dintr-un Remi mai nou.</translation>
    </message>
    <message>
        <source>Row %1, column %2</source>
        <translation>Rândul %1, coloana %2</translation>
    </message>
    <message>
        <source>the sheet has a row for each player in each round. Remi reads a column for each player, or a row for each player with a column for each round.</source>
        <translation>foaia are câte un rând pentru fiecare jucător în fiecare rundă. Remi citește o coloană pentru fiecare jucător sau un rând pentru fiecare jucător, cu câte o coloană pe rundă.</translation>
    </message>
    <message>
        <source>no heading in this row is “%1”.</source>
        <translation>niciun antet din acest rând nu este „%1”.</translation>
    </message>
    <message>
        <source>The sheet has more than %1 columns.</source>
        <translation>Foaia are prea multe coloane: limita este %1.</translation>
    </message>
    <message>
        <source>Row %1 opens a quotation mark that is never closed.</source>
        <translation>Rândul %1 deschide ghilimele care nu se mai închid.</translation>
    </message>
    <message>
        <source>The file&apos;s name must end in .csv, .xlsx, .json, .pdf or .png.</source>
        <translation>Numele fișierului trebuie să se termine în .csv, .xlsx, .json, .pdf sau .png.</translation>
    </message>
    <message>
        <source>A picture shows one game. Use PDF for all of them.</source>
        <translation>O imagine arată un singur joc. Pentru toate, folosește PDF.</translation>
    </message>
    <message>
        <source>There are no games to export.</source>
        <translation>Nu sunt jocuri de exportat.</translation>
    </message>
    <message>
        <source>This is an old or encrypted Excel file. Save it as plain xlsx or CSV.</source>
        <translation>Este un fișier Excel vechi sau criptat. Salvează-l ca xlsx simplu sau CSV.</translation>
    </message>
    <message>
        <source>This is a database. To bring back a backup, restore it instead.</source>
        <translation>Aceasta este o bază de date. O copie de rezervă se restaurează, nu se importă.</translation>
    </message>
    <message>
        <source>This build of Remi cannot read spreadsheets, or write xlsx. Use JSON.</source>
        <translation>Această versiune de Remi nu poate citi tabele și nici scrie xlsx. Folosește JSON.</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Loc</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Jucător</translation>
    </message>
    <message>
        <source>Chips</source>
        <translation>Fise</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Total</translation>
    </message>
    <message>
        <source>Prize</source>
        <translation>Premiu</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Rundă</translation>
    </message>
    <message>
        <source>Deal %1</source>
        <translation>Se dau %1</translation>
    </message>
    <message>
        <source>A picture holds %1 rounds at most. Use PDF.</source>
        <translation>Prea multe runde pentru o imagine: limita este %1. Folosește PDF.</translation>
    </message>
    <message>
        <source>Row %1 has no scores, and is left out.</source>
        <translation>Rândul %1 nu are scoruri și este omis.</translation>
    </message>
    <message>
        <source>“%1” is not a date with a day, a month and a year, in the order of the others.</source>
        <translation>„%1” nu este o dată cu zi, lună și an, în aceeași ordine ca celelalte.</translation>
    </message>
    <message>
        <source>Row %1 is a further total, and is left out.</source>
        <translation>Rândul %1 este încă un total și este omis.</translation>
    </message>
    <message>
        <source>this game has too many players.</source>
        <translation>acest joc are prea mulți jucători.</translation>
    </message>
    <message>
        <source>%1 has two scores in this round.</source>
        <translation>%1 are două scoruri în această rundă.</translation>
    </message>
    <message>
        <source>Remi finds no two players here. It needs their names above columns of scores, or at the start of rows.</source>
        <translation>Remi nu găsește doi jucători aici. Numele lor trebuie să fie deasupra coloanelor de scoruri sau la începutul rândurilor.</translation>
    </message>
    <message>
        <source>Remi finds no scores. It needs players&apos; names above columns of numbers, or at the start of rows.</source>
        <translation>Remi nu găsește scoruri. Numele jucătorilor trebuie să fie deasupra coloanelor de numere sau la începutul rândurilor.</translation>
    </message>
    <message>
        <source>%1 starts the sums of the rounds before it, so they are read as totals.</source>
        <translation>%1: aici încep sumele rundelor dinainte, așa că sunt citite ca totaluri.</translation>
    </message>
    <message>
        <source>this is the only score of its round. A blank means sat out, so write 0 for a zero.</source>
        <translation>acesta e singurul scor din rundă. O celulă goală înseamnă stat pe bară, așa că scrie 0 pentru zero.</translation>
    </message>
    <message>
        <source>The last round equals the totals, so the numbers are read as running totals.</source>
        <translation>Ultima rundă este egală cu totalurile, așa că numerele sunt citite ca totaluri cumulate.</translation>
    </message>
    <message>
        <source>%1: the sheet gives %2 a total of %3, but the rounds add up to %4.</source>
        <translation>%1: pe foaie, %2 are un total de %3, dar rundele adunate dau %4.</translation>
    </message>
    <message>
        <source>The file is not an xlsx workbook, or it is damaged.</source>
        <translation>Fișierul nu este un registru xlsx sau este deteriorat.</translation>
    </message>
    <message>
        <source>A game is being scored</source>
        <translation>Se ține scorul unui joc</translation>
    </message>
    <message>
        <source>“%1” is not an IPv4 address and a port, such as 0.0.0.0:8500.</source>
        <translation>„%1” nu este o adresă IPv4 cu port, cum ar fi 0.0.0.0:8500.</translation>
    </message>
    <message>
        <source>Deals</source>
        <translation>Împarte</translation>
    </message>
    <message>
        <source>Table %1, seat %2</source>
        <translation>Masa %1, locul %2</translation>
    </message>
    <message>
        <source>PCR %1</source>
        <translation>PCR %1</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>Joc încheiat</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Runda %1</translation>
    </message>
    <message>
        <source>Waiting for the host to save the round.</source>
        <translation>Așteptăm ca gazda să salveze runda.</translation>
    </message>
    <message>
        <source>Waiting for %1.</source>
        <translation>Mai așteptăm: %1.</translation>
    </message>
    <message>
        <source>You sent %1</source>
        <translation>Ai trimis %1</translation>
    </message>
    <message>
        <source>Round %1 is saved. Your score: %2</source>
        <translation>Runda %1 e salvată. Scorul tău: %2</translation>
    </message>
    <message>
        <source>Round %1 is saved. You sat out.</source>
        <translation>Runda %1 e salvată. Ai stat pe bară.</translation>
    </message>
    <message>
        <source>Remi cannot listen on %1: %2.</source>
        <translation>Remi nu poate primi conexiuni la %1: %2.</translation>
    </message>
    <message>
        <source>Melded</source>
        <translation>Etalat</translation>
    </message>
    <message>
        <source>Hand</source>
        <translation>Mână</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Scor</translation>
    </message>
    <message>
        <source>Score %1 · new total %2</source>
        <translation>Scor %1 · total nou %2</translation>
    </message>
    <message>
        <source>A number is missing. A blank is not a zero.</source>
        <translation>Lipsește un număr. Un câmp gol nu înseamnă zero.</translation>
    </message>
    <message>
        <source>Sent to the host.</source>
        <translation>Trimis gazdei.</translation>
    </message>
    <message>
        <source>Sent. It replaces what you sent before.</source>
        <translation>Trimis. Înlocuiește ce ai trimis înainte.</translation>
    </message>
    <message>
        <source>The host had this already. It counts once.</source>
        <translation>Gazda îl avea deja. Contează o singură dată.</translation>
    </message>
    <message>
        <source>Round %1 was saved with these numbers. They count once.</source>
        <translation>Runda %1 a fost salvată cu aceste numere. Contează o singură dată.</translation>
    </message>
    <message>
        <source>Round %1 is over for you, so this does not count.</source>
        <translation>Runda %1 s-a încheiat pentru tine, așa că acest scor nu contează.</translation>
    </message>
    <message>
        <source>That game is over, so this does not count.</source>
        <translation>Acel joc s-a încheiat, așa că acest scor nu contează.</translation>
    </message>
    <message>
        <source>Who are you?</source>
        <translation>Cine ești?</translation>
    </message>
    <message>
        <source>Find your name</source>
        <translation>Caută-ți numele</translation>
    </message>
    <message>
        <source>On another phone</source>
        <translation>Pe alt telefon</translation>
    </message>
    <message>
        <source>That is me</source>
        <translation>Eu sunt</translation>
    </message>
    <message>
        <source>Just watch</source>
        <translation>Doar privesc</translation>
    </message>
    <message>
        <source>Pick your name</source>
        <translation>Alege-ți numele</translation>
    </message>
    <message>
        <source>I went out</source>
        <translation>Am închis</translation>
    </message>
    <message>
        <source>Enter yours</source>
        <translation>Scrie scorul</translation>
    </message>
    <message>
        <source>Go on typing</source>
        <translation>Scrie în continuare</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Schimbă</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Închide</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Înainte</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>Trimite</translation>
    </message>
    <message>
        <source>Send anyway</source>
        <translation>Trimite așa</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Cărți</translation>
    </message>
    <message>
        <source>Your table</source>
        <translation>Masa ta</translation>
    </message>
    <message>
        <source>Joker</source>
        <translation>Joker</translation>
    </message>
    <message>
        <source>Next meld</source>
        <translation>Altă formație</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Șterge</translation>
    </message>
    <message>
        <source>Tap each card.</source>
        <translation>Atinge fiecare carte.</translation>
    </message>
    <message>
        <source>What did it count as?</source>
        <translation>Ce carte a înlocuit?</translation>
    </message>
    <message>
        <source>Score sheet</source>
        <translation>Foaia de scor</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>Clasament</translation>
    </message>
    <message>
        <source>Show everyone</source>
        <translation>Arată-i pe toți</translation>
    </message>
    <message>
        <source>To settle up</source>
        <translation>De plătit</translation>
    </message>
    <message>
        <source>Sending…</source>
        <translation>Se trimite…</translation>
    </message>
    <message>
        <source>Not sent yet. It goes as soon as the host can be reached.</source>
        <translation>Încă netrimis. Pleacă imediat ce revine legătura cu gazda.</translation>
    </message>
    <message>
        <source>The round ended before you sent yours, so what you typed does not count.</source>
        <translation>Runda s-a încheiat înainte să trimiți, așa că ce ai scris nu contează.</translation>
    </message>
    <message>
        <source>No connection to the host. Trying again…</source>
        <translation>Nu e legătură cu gazda. Se reîncearcă…</translation>
    </message>
    <message>
        <source>This game is not shared any more. Ask the host for a new code.</source>
        <translation>Jocul nu mai este partajat. Cere-i gazdei un cod nou.</translation>
    </message>
    <message>
        <source>The host cannot store this just now.</source>
        <translation>Gazda nu poate salva chiar acum.</translation>
    </message>
    <message>
        <source>This phone has no seat. Pick your name first.</source>
        <translation>Acest telefon nu are un loc. Alege-ți întâi numele.</translation>
    </message>
    <message>
        <source>The game has just changed. Try again.</source>
        <translation>Jocul tocmai s-a schimbat. Încearcă din nou.</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>A plecat</translation>
    </message>
    <message>
        <source>Out</source>
        <translation>A ieșit</translation>
    </message>
    <message>
        <source>%1 to go</source>
        <translation>încă %1</translation>
    </message>
    <message>
        <source>Leads</source>
        <translation>Lider</translation>
    </message>
    <message numerus="yes">
        <source>%1 and %n more</source>
        <translation>
            <numerusform>%1 și încă %n</numerusform>
            <numerusform>%1 și încă %n</numerusform>
            <numerusform>%1 și încă %n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 point(s)</source>
        <translation>
            <numerusform>%1 punct</numerusform>
            <numerusform>%1 puncte</numerusform>
            <numerusform>%1 de puncte</numerusform>
        </translation>
    </message>
    <message>
        <source>prize %1</source>
        <translation>premiu %1</translation>
    </message>
    <message>
        <source>No chips change hands</source>
        <translation>Nu se plătește nicio fisă</translation>
    </message>
    <message>
        <source>This round is not counted</source>
        <translation>Runda asta nu contează</translation>
    </message>
    <message>
        <source>%1 collects %2</source>
        <translation>%1 încasează %2</translation>
    </message>
    <message>
        <source>%1 share %2</source>
        <translation>%1 împart %2</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s) × %1</source>
        <translation>
            <numerusform>%n punct × %1</numerusform>
            <numerusform>%n puncte × %1</numerusform>
            <numerusform>%n de puncte × %1</numerusform>
        </translation>
    </message>
    <message>
        <source>all they had</source>
        <translation>tot ce avea</translation>
    </message>
    <message numerus="yes">
        <source>split %n ways</source>
        <translation>
            <numerusform>împărțit la %n</numerusform>
            <numerusform>împărțit la %n</numerusform>
            <numerusform>împărțit la %n</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is out of chips.</source>
        <translation>%1 nu mai are fise.</translation>
    </message>
    <message>
        <source>was %1</source>
        <translation>era %1</translation>
    </message>
    <message>
        <source>was blank</source>
        <translation>era gol</translation>
    </message>
    <message>
        <source>sat out</source>
        <translation>pe bară</translation>
    </message>
    <message>
        <source>with %1</source>
        <translation>cu %1</translation>
    </message>
    <message>
        <source>not counted</source>
        <translation>nu contează</translation>
    </message>
    <message>
        <source>%1, round %2: %3</source>
        <translation>%1, runda %2: %3</translation>
    </message>
    <message>
        <source>in hand</source>
        <translation>în mână</translation>
    </message>
    <message>
        <source>meld</source>
        <translation>formație</translation>
    </message>
    <message>
        <source>laid off</source>
        <translation>lipit</translation>
    </message>
    <message>
        <source>Sat out</source>
        <translation>Pe bară</translation>
    </message>
    <message>
        <source>From table %1</source>
        <translation>De la masa %1</translation>
    </message>
    <message>
        <source>Sent %1</source>
        <translation>A trimis %1</translation>
    </message>
    <message>
        <source>Table %1</source>
        <translation>Masa %1</translation>
    </message>
    <message>
        <source>Next round</source>
        <translation>Runda următoare</translation>
    </message>
    <message>
        <source>%1 is out, in place %2</source>
        <translation>%1 iese din joc, pe locul %2</translation>
    </message>
    <message>
        <source>The final table is drawn</source>
        <translation>Masa finală e trasă la sorți</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n table(s) reported</source>
        <translation>
            <numerusform>Mese gata: %1 din %n</numerusform>
            <numerusform>Mese gata: %1 din %n</numerusform>
            <numerusform>Mese gata: %1 din %n</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 cannot be written: %2.</source>
        <translation>Nu se poate scrie %1: %2.</translation>
    </message>
    <message>
        <source>%1 is empty.</source>
        <translation>%1 este gol.</translation>
    </message>
    <message>
        <source>%1 is the database itself. Choose another file.</source>
        <translation>%1 este chiar baza de date. Alege alt fișier.</translation>
    </message>
    <message>
        <source>%1 cannot be read: %2.</source>
        <translation>Nu se poate citi %1: %2.</translation>
    </message>
    <message>
        <source>Remi cannot read the encoding %1 here. Save the file as UTF-8.</source>
        <translation>Remi nu poate citi aici codificarea %1. Salvează fișierul ca UTF-8.</translation>
    </message>
    <message>
        <source>%1 is larger than the limit of %2.</source>
        <translation>%1 depășește limita de %2.</translation>
    </message>
    <message>
        <source>The file is not text, or it is damaged.</source>
        <translation>Fișierul nu este text sau este deteriorat.</translation>
    </message>
    <message>
        <source>This game was changed elsewhere, so nothing was saved. Check it and try again.</source>
        <translation>Jocul a fost modificat în altă parte, așa că nu s-a salvat nimic. Verifică-l și încearcă din nou.</translation>
    </message>
    <message>
        <source>There is nothing to undo.</source>
        <translation>Nu e nimic de anulat.</translation>
    </message>
    <message>
        <source>There is nothing to redo.</source>
        <translation>Nu e nimic de refăcut.</translation>
    </message>
    <message>
        <source>There is no import %1.</source>
        <translation>Nu există importul %1.</translation>
    </message>
    <message>
        <source>%1, with %2.</source>
        <translation>%1, cu %2.</translation>
    </message>
    <message numerus="yes">
        <source>%n new game(s)</source>
        <translation>
            <numerusform>%n joc nou</numerusform>
            <numerusform>%n jocuri noi</numerusform>
            <numerusform>%n de jocuri noi</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n round(s)</source>
        <translation>
            <numerusform>%n rundă</numerusform>
            <numerusform>%n runde</numerusform>
            <numerusform>%n de runde</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Remi has %n game(s) of the file already.</source>
        <translation>
            <numerusform>Remi are deja %n joc din fișier.</numerusform>
            <numerusform>Remi are deja %n jocuri din fișier.</numerusform>
            <numerusform>Remi are deja %n de jocuri din fișier.</numerusform>
        </translation>
    </message>
    <message>
        <source>Not read as scores: %1.</source>
        <translation>Nu s-au citit ca scoruri: %1.</translation>
    </message>
    <message numerus="yes">
        <source>Removed %n game(s).</source>
        <translation>
            <numerusform>Remi a șters %n joc.</numerusform>
            <numerusform>Remi a șters %n jocuri.</numerusform>
            <numerusform>Remi a șters %n de jocuri.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Kept %n game(s) that had been changed since.</source>
        <translation>
            <numerusform>Remi a păstrat %n joc modificat între timp.</numerusform>
            <numerusform>Remi a păstrat %n jocuri modificate între timp.</numerusform>
            <numerusform>Remi a păstrat %n de jocuri modificate între timp.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is a %1 already. If they are one person, merge them.</source>
        <translation>Numele %1 există deja. Dacă e aceeași persoană, unește numele.</translation>
    </message>
    <message>
        <source>%1 and %2 both played in game %3, so they cannot be merged.</source>
        <translation>%1 și %2 au jucat împreună în jocul %3, așa că numele nu pot fi unite.</translation>
    </message>
    <message>
        <source>Cancelled. Nothing was changed.</source>
        <translation>Ai renunțat. Nu s-a schimbat nimic.</translation>
    </message>
    <message>
        <source>%1 is built in, and cannot be removed.</source>
        <translation>%1 este un joc inclus în Remi și nu poate fi șters.</translation>
    </message>
    <message>
        <source>%1 pays %2</source>
        <translation>%1 plătește către %2</translation>
    </message>
    <message>
        <source>Nobody owes anything.</source>
        <translation>Nimeni nu datorează nimic.</translation>
    </message>
    <message>
        <source>This game is not shared.</source>
        <translation>Jocul nu este partajat.</translation>
    </message>
    <message>
        <source>That player is not in this game.</source>
        <translation>Acel jucător nu este în acest joc.</translation>
    </message>
    <message>
        <source>This phone has the seat of %1. The host can free it.</source>
        <translation>Acest telefon ocupă locul pentru %1. Gazda îl poate elibera.</translation>
    </message>
    <message>
        <source>Another phone has the seat of %1. The host can free it.</source>
        <translation>Alt telefon ocupă locul pentru %1. Gazda îl poate elibera.</translation>
    </message>
    <message>
        <source>The automatic backup failed. %1</source>
        <translation>Copia de rezervă automată nu a reușit. %1</translation>
    </message>
    <message>
        <source>The backup is restored. What it replaced is kept in %1.</source>
        <translation>Copia de rezervă e restaurată. Ce a înlocuit se păstrează în %1.</translation>
    </message>
    <message>
        <source>Chips by round</source>
        <translation>Fise pe runde</translation>
    </message>
    <message>
        <source>Totals by round</source>
        <translation>Totaluri pe runde</translation>
    </message>
    <message>
        <source>No round was played</source>
        <translation>Nu s-a jucat nicio rundă</translation>
    </message>
    <message>
        <source>%1 each</source>
        <translation>câte %1</translation>
    </message>
    <message>
        <source>%1, after a play-off</source>
        <translation>%1, după baraj</translation>
    </message>
    <message>
        <source>%1, %2 ahead of %3</source>
        <translation>%1, cu un avans de %2 față de %3</translation>
    </message>
    <message>
        <source>Round %1 was saved elsewhere. Saving now replaces it with what you typed.</source>
        <translation>Runda %1 a fost salvată în altă parte. Dacă salvezi acum, o înlocuiești cu ce ai scris.</translation>
    </message>
    <message>
        <source>This game was changed elsewhere, so the round that you were typing is closed.</source>
        <translation>Jocul a fost modificat în altă parte, așa că runda pe care o scriai s-a închis.</translation>
    </message>
    <message>
        <source>Round %1 is half typed. First save it, or close it and clear it.</source>
        <translation>Runda %1 e scrisă pe jumătate. Întâi salveaz-o, sau închide-o și golește-o.</translation>
    </message>
    <message>
        <source>PCR</source>
        <translation>PCR</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Scoruri</translation>
    </message>
    <message>
        <source>%1 went out</source>
        <translation>%1 a închis</translation>
    </message>
    <message>
        <source>Nobody went out</source>
        <translation>N-a închis nimeni</translation>
    </message>
    <message>
        <source>Who went out?</source>
        <translation>Cine a închis?</translation>
    </message>
    <message>
        <source>%1, melded</source>
        <translation>%1, etalat</translation>
    </message>
    <message>
        <source>%1, in hand</source>
        <translation>%1, în mână</translation>
    </message>
    <message>
        <source>%1, score</source>
        <translation>%1, scor</translation>
    </message>
    <message>
        <source>Their phone sent %1.</source>
        <translation>Telefonul său a trimis %1.</translation>
    </message>
    <message numerus="yes">
        <source>%1, %n game(s)</source>
        <translation>
            <numerusform>%1, %n joc</numerusform>
            <numerusform>%1, %n jocuri</numerusform>
            <numerusform>%1, %n de jocuri</numerusform>
        </translation>
    </message>
    <message>
        <source>First copy the scores, with the players&apos; names, from a spreadsheet or a note.</source>
        <translation>Copiază întâi scorurile, cu numele jucătorilor, dintr-un tabel sau dintr-o notă.</translation>
    </message>
    <message>
        <source>Pasted text</source>
        <translation>Text lipit</translation>
    </message>
    <message>
        <source>All games</source>
        <translation>Toate jocurile</translation>
    </message>
    <message>
        <source>Tournaments</source>
        <translation>Turnee</translation>
    </message>
    <message>
        <source>Anyone</source>
        <translation>Oricine</translation>
    </message>
    <message>
        <source>from %1</source>
        <translation>de la %1</translation>
    </message>
    <message>
        <source>until %1</source>
        <translation>până la %1</translation>
    </message>
    <message>
        <source>Games won tonight: %1</source>
        <translation>Victorii în seara asta: %1</translation>
    </message>
    <message>
        <source>Correct round %1</source>
        <translation>Corectează runda %1</translation>
    </message>
    <message>
        <source>Round %1 saved</source>
        <translation>Runda %1 salvată</translation>
    </message>
    <message>
        <source>Corrected</source>
        <translation>Corectat</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Azi</translation>
    </message>
    <message>
        <source>Yesterday</source>
        <translation>Ieri</translation>
    </message>
    <message>
        <source>The game is back in the history.</source>
        <translation>Jocul e din nou în istoric.</translation>
    </message>
    <message numerus="yes">
        <source>And %n more.</source>
        <translation>
            <numerusform>Și încă %n.</numerusform>
            <numerusform>Și încă %n.</numerusform>
            <numerusform>Și încă %n.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Imported %n game(s).</source>
        <translation>
            <numerusform>Remi a importat %n joc.</numerusform>
            <numerusform>Remi a importat %n jocuri.</numerusform>
            <numerusform>Remi a importat %n de jocuri.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 takes %n player(s) at most.</source>
        <translation>
            <numerusform>%1 se joacă cu cel mult %n jucător.</numerusform>
            <numerusform>%1 se joacă cu cel mult %n jucători.</numerusform>
            <numerusform>%1 se joacă cu cel mult %n de jucători.</numerusform>
        </translation>
    </message>
    <message>
        <source>Play %1</source>
        <translation>Joacă %1</translation>
    </message>
    <message>
        <source>Rounds a step</source>
        <translation>Runde pe treaptă</translation>
    </message>
    <message>
        <source>A game with chips needs a PCR.</source>
        <translation>Un joc pe fise are nevoie de un PCR.</translation>
    </message>
    <message>
        <source>No end</source>
        <translation>Fără sfârșit</translation>
    </message>
    <message>
        <source>To a target</source>
        <translation>Până la țintă</translation>
    </message>
    <message>
        <source>Quick game</source>
        <translation>Joc rapid</translation>
    </message>
    <message>
        <source>Knock-out</source>
        <translation>Eliminare</translation>
    </message>
    <message>
        <source>To %1 points</source>
        <translation>Până la %1</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Țintă</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Runde</translation>
    </message>
    <message>
        <source>Chips each</source>
        <translation>Fise de jucător</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Fără</translation>
    </message>
    <message>
        <source>On a tab</source>
        <translation>Pe caiet</translation>
    </message>
    <message>
        <source>rising PCR</source>
        <translation>PCR în creștere</translation>
    </message>
    <message>
        <source>Club night</source>
        <translation>Seară de club</translation>
    </message>
    <message numerus="yes">
        <source>A tournament takes %n player(s) at most.</source>
        <translation>
            <numerusform>Un turneu se joacă cu cel mult %n jucător.</numerusform>
            <numerusform>Un turneu se joacă cu cel mult %n jucători.</numerusform>
            <numerusform>Un turneu se joacă cu cel mult %n de jucători.</numerusform>
        </translation>
    </message>
    <message>
        <source>Prizes</source>
        <translation>Premii</translation>
    </message>
    <message>
        <source>To put the chips right</source>
        <translation>Ca să iasă fisele corect</translation>
    </message>
    <message>
        <source>Chip tab</source>
        <translation>Sold de fise</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Jocuri</translation>
    </message>
    <message>
        <source>Average</source>
        <translation>Medie</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>Record</translation>
    </message>
    <message>
        <source>Goes out</source>
        <translation>Închideri</translation>
    </message>
    <message>
        <source>Average for each contract</source>
        <translation>Media pe fiecare contract</translation>
    </message>
    <message>
        <source>Latest</source>
        <translation>Ultimul</translation>
    </message>
    <message>
        <source>Recent totals</source>
        <translation>Totaluri recente</translation>
    </message>
    <message>
        <source>Head to head</source>
        <translation>Față în față</translation>
    </message>
    <message>
        <source>Games finished ahead, and behind</source>
        <translation>Clasări înainte și în urmă</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>Serie</translation>
    </message>
    <message>
        <source>Best streak</source>
        <translation>Serie record</translation>
    </message>
    <message>
        <source>Chips won</source>
        <translation>Fise câștigate</translation>
    </message>
    <message>
        <source>Chips lost</source>
        <translation>Fise pierdute</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s)</source>
        <translation>
            <numerusform>%n joc</numerusform>
            <numerusform>%n jocuri</numerusform>
            <numerusform>%n de jocuri</numerusform>
        </translation>
    </message>
    <message>
        <source>average %1</source>
        <translation>medie %1</translation>
    </message>
    <message>
        <source>Archived</source>
        <translation>În arhivă</translation>
    </message>
    <message>
        <source>No finished game here</source>
        <translation>Niciun joc încheiat aici</translation>
    </message>
    <message>
        <source>any %1</source>
        <translation>orice %1</translation>
    </message>
    <message>
        <source>the %1 of spades</source>
        <translation>%1 de pică</translation>
    </message>
    <message>
        <source>the %1 of hearts</source>
        <translation>%1 de cupă</translation>
    </message>
    <message>
        <source>the %1 of diamonds</source>
        <translation>%1 de caro</translation>
    </message>
    <message>
        <source>the %1 of clubs</source>
        <translation>%1 de treflă</translation>
    </message>
    <message>
        <source>A joker stands for %1, which may take it.</source>
        <translation>Un joker ține loc de %1 și poate fi luat cu acea carte.</translation>
    </message>
    <message>
        <source> or </source>
        <translation> sau </translation>
    </message>
    <message>
        <source>A set</source>
        <translation>O terță</translation>
    </message>
    <message>
        <source>A run</source>
        <translation>O suită</translation>
    </message>
    <message numerus="yes">
        <source>Yes, in %n way(s).</source>
        <translation>
            <numerusform>Da, în %n fel.</numerusform>
            <numerusform>Da, în %n feluri.</numerusform>
            <numerusform>Da, în %n de feluri.</numerusform>
        </translation>
    </message>
    <message>
        <source>Yes, that is a meld.</source>
        <translation>Da, e o formație.</translation>
    </message>
    <message>
        <source>Left in hand</source>
        <translation>În mână</translation>
    </message>
    <message>
        <source>Yes, with every card.</source>
        <translation>Da, cu toate cărțile.</translation>
    </message>
    <message numerus="yes">
        <source>Yes, with %n point(s) left in hand.</source>
        <translation>
            <numerusform>Da, și rămâi cu %n punct în mână.</numerusform>
            <numerusform>Da, și rămâi cu %n puncte în mână.</numerusform>
            <numerusform>Da, și rămâi cu %n de puncte în mână.</numerusform>
        </translation>
    </message>
    <message>
        <source>Tap in the hand after drawing: a suit, then its ranks.</source>
        <translation>Introdu mâna după ce ai tras: o culoare, apoi valorile ei.</translation>
    </message>
    <message>
        <source>Tap in the cards: a suit, then its ranks.</source>
        <translation>Introdu cărțile: o culoare, apoi valorile ei.</translation>
    </message>
    <message numerus="yes">
        <source>The referee takes %n card(s) at most.</source>
        <translation>
            <numerusform>Arbitrul primește cel mult %n carte.</numerusform>
            <numerusform>Arbitrul primește cel mult %n cărți.</numerusform>
            <numerusform>Arbitrul primește cel mult %n de cărți.</numerusform>
        </translation>
    </message>
    <message>
        <source>Our %1</source>
        <translation>%1 ca la noi</translation>
    </message>
    <message>
        <source>%1 is removed. Its games keep their rules.</source>
        <translation>Ai șters %1. Jocurile lui își păstrează regulile.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Anulează</translation>
    </message>
    <message>
        <source>You have %1 already.</source>
        <translation>Ai deja %1.</translation>
    </message>
    <message>
        <source>%1 is added.</source>
        <translation>Ai adăugat %1.</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Nu</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Da</translation>
    </message>
    <message>
        <source>The game</source>
        <translation>Jocul</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nume</translation>
    </message>
    <message>
        <source>Who wins</source>
        <translation>Cine câștigă</translation>
    </message>
    <message>
        <source>Highest total</source>
        <translation>Totalul maxim</translation>
    </message>
    <message>
        <source>Lowest total</source>
        <translation>Totalul minim</translation>
    </message>
    <message>
        <source>A tie</source>
        <translation>La egalitate</translation>
    </message>
    <message>
        <source>Is shared</source>
        <translation>Se împarte</translation>
    </message>
    <message>
        <source>Is played off</source>
        <translation>Se dă baraj</translation>
    </message>
    <message>
        <source>Fewest players</source>
        <translation>Minim de jucători</translation>
    </message>
    <message>
        <source>Most players</source>
        <translation>Maxim de jucători</translation>
    </message>
    <message>
        <source>Or a number of rounds</source>
        <translation>Sau un număr de runde</translation>
    </message>
    <message>
        <source>Melds and turns</source>
        <translation>Formații și ture</translation>
    </message>
    <message>
        <source>Shortest run</source>
        <translation>Suita minimă</translation>
    </message>
    <message>
        <source>Wild ranks, such as 2</source>
        <translation>Valori care țin loc de joker, de ex. 2</translation>
    </message>
    <message>
        <source>Jokers in a meld</source>
        <translation>Jokeri într-o formație</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>Oricâți</translation>
    </message>
    <message>
        <source>No more than real cards</source>
        <translation>Cel mult câte cărți reale</translation>
    </message>
    <message>
        <source>One</source>
        <translation>Unul</translation>
    </message>
    <message>
        <source>Suits may repeat in a set</source>
        <translation>Culorile se pot repeta în terță</translation>
    </message>
    <message>
        <source>From the discards you may</source>
        <translation>Din cărțile aruncate poți</translation>
    </message>
    <message>
        <source>Take the top one</source>
        <translation>Lua ultima</translation>
    </message>
    <message>
        <source>Take any</source>
        <translation>Lua oricare</translation>
    </message>
    <message>
        <source>Buy out of turn</source>
        <translation>Cumpăra peste rând</translation>
    </message>
    <message>
        <source>Cards left in hand</source>
        <translation>Cărți rămase în mână</translation>
    </message>
    <message>
        <source>Low ace</source>
        <translation>As mic</translation>
    </message>
    <message>
        <source>The pack, from %1 players</source>
        <translation>Pachetul, de la %1 jucători</translation>
    </message>
    <message>
        <source>Packs</source>
        <translation>Pachete</translation>
    </message>
    <message>
        <source>Jokers</source>
        <translation>Jokeri</translation>
    </message>
    <message>
        <source>Cards dealt</source>
        <translation>Cărți date</translation>
    </message>
    <message>
        <source>Every card must go down</source>
        <translation>Se etalează toate cărțile</translation>
    </message>
    <message>
        <source>Add a round</source>
        <translation>Adaugă o rundă</translation>
    </message>
    <message>
        <source>Bonus or penalty</source>
        <translation>Bonus sau penalizare</translation>
    </message>
    <message>
        <source>Points, such as -50</source>
        <translation>Puncte, de ex. -50</translation>
    </message>
    <message>
        <source>Add a bonus or penalty</source>
        <translation>Adaugă bonus sau penalizare</translation>
    </message>
    <message numerus="yes">
        <source>%n contract(s)</source>
        <translation>
            <numerusform>%n contract</numerusform>
            <numerusform>%n contracte</numerusform>
            <numerusform>%n de contracte</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is seated in the next round.</source>
        <translation>%1 are loc la masă din runda următoare.</translation>
    </message>
    <message>
        <source>%1 has left.</source>
        <translation>%1 a plecat.</translation>
    </message>
    <message>
        <source>The game is in the bin.</source>
        <translation>Jocul e în coș.</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>Salvat ca %1.</translation>
    </message>
    <message>
        <source>The list is copied.</source>
        <translation>Lista e copiată.</translation>
    </message>
    <message>
        <source>The address is copied.</source>
        <translation>Adresa e copiată.</translation>
    </message>
    <message>
        <source>Sharing</source>
        <translation>Partajat</translation>
    </message>
    <message numerus="yes">
        <source>%n phone(s)</source>
        <translation>
            <numerusform>%n telefon</numerusform>
            <numerusform>%n telefoane</numerusform>
            <numerusform>%n de telefoane</numerusform>
        </translation>
    </message>
    <message>
        <source>Round %1 is seated, at PCR %2</source>
        <translation>Runda %1 poate începe, la PCR %2</translation>
    </message>
    <message numerus="yes">
        <source>See the tables and the standings for %n more</source>
        <translation>
            <numerusform>Vezi mesele și clasamentul pentru încă %n</numerusform>
            <numerusform>Vezi mesele și clasamentul pentru încă %n</numerusform>
            <numerusform>Vezi mesele și clasamentul pentru încă %n</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: “%2” is not a whole number that Remi can use.</source>
        <translation>%1: „%2” nu este un număr întreg pe care Remi îl poate folosi.</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Arată</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Jucători</translation>
    </message>
    <message>
        <source>of %1</source>
        <translation>din %1</translation>
    </message>
    <message>
        <source>PCR now</source>
        <translation>PCR acum</translation>
    </message>
    <message>
        <source>PCR next</source>
        <translation>PCR următor</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>Pagina %1 din %2</translation>
    </message>
    <message>
        <source>the change log of game %1 has a gap</source>
        <translation>jurnalul de modificări al jocului %1 are un gol</translation>
    </message>
    <message>
        <source>The database %1 is damaged (%2). Remi has left it as it is.</source>
        <translation>Baza de date %1 este deteriorată (%2). Remi a lăsat-o așa cum e.</translation>
    </message>
    <message>
        <source>The disk is full, so nothing was saved to %1. Free some space and try again.</source>
        <translation>Discul e plin, așa că nu s-a salvat nimic în %1. Eliberează spațiu și încearcă din nou.</translation>
    </message>
    <message>
        <source>Another program has locked the database %1. Close it and try again.</source>
        <translation>Alt program a blocat baza de date %1. Închide-l și încearcă din nou.</translation>
    </message>
    <message>
        <source>The database %1 is read-only, so nothing was saved.</source>
        <translation>Baza de date %1 poate fi doar citită, așa că nu s-a salvat nimic.</translation>
    </message>
    <message>
        <source>%1 is not a Remi database, or its start is damaged. Remi has left it as it is.</source>
        <translation>%1 nu este o bază de date Remi sau are începutul deteriorat. Remi a lăsat fișierul așa cum e.</translation>
    </message>
    <message>
        <source>The database %1 cannot be used: %2.</source>
        <translation>Baza de date %1 nu poate fi folosită: %2.</translation>
    </message>
    <message>
        <source>%1 is a folder, not a database file.</source>
        <translation>%1 este un dosar, nu un fișier de bază de date.</translation>
    </message>
    <message>
        <source>The folder %1 does not exist.</source>
        <translation>Dosarul %1 nu există.</translation>
    </message>
    <message>
        <source>game %1 has rows that do not fit together</source>
        <translation>jocul %1 are rânduri care nu se potrivesc între ele</translation>
    </message>
    <message>
        <source>There is no game %1.</source>
        <translation>Nu există jocul %1.</translation>
    </message>
    <message>
        <source>Remi knows nobody called “%1”.</source>
        <translation>Remi nu știe pe nimeni cu numele „%1”.</translation>
    </message>
    <message>
        <source>%1 is another program&apos;s database. Remi has left it as it is.</source>
        <translation>%1 este baza de date a altui program. Remi a lăsat-o așa cum e.</translation>
    </message>
    <message>
        <source>%1 was written by a newer Remi. Update Remi to open it.</source>
        <translation>%1 a fost scris de un Remi mai nou. Actualizează Remi ca să-l deschizi.</translation>
    </message>
    <message>
        <source>%1 has rows that do not fit together</source>
        <translation>%1 are rânduri care nu se potrivesc între ele</translation>
    </message>
    <message>
        <source>“%1” is not a card. Write cards as 10H, QS or AC, and X for a joker.</source>
        <translation>„%1” nu este o carte. Scrie cărțile ca 10H, QS sau AC, iar jokerul ca X.</translation>
    </message>
    <message>
        <source>“%1” needs a suit: S, H, D or C.</source>
        <translation>„%1” are nevoie de o culoare: S, H, D sau C.</translation>
    </message>
    <message numerus="yes">
        <source>This game has only %n joker(s).</source>
        <translation>
            <numerusform>Acest joc are doar %n joker.</numerusform>
            <numerusform>Acest joc are doar %n jokeri.</numerusform>
            <numerusform>Acest joc are doar %n de jokeri.</numerusform>
        </translation>
    </message>
    <message>
        <source>This game has only %1 of %2.</source>
        <translation>Acest joc are doar %1 × %2.</translation>
    </message>
    <message>
        <source>%1 counts plain points, and knows no cards.</source>
        <translation>%1 numără doar puncte și nu are cărți.</translation>
    </message>
    <message>
        <source>The game is open again.</source>
        <translation>Jocul e din nou în desfășurare.</translation>
    </message>
    <message>
        <source>The game now ends after round %1.</source>
        <translation>Jocul se încheie acum după runda %1.</translation>
    </message>
    <message>
        <source>Later rounds are kept, and not counted.</source>
        <translation>Rundele de după se păstrează, dar nu contează.</translation>
    </message>
    <message>
        <source>The winner is now %1.</source>
        <translation>Acum câștigă %1.</translation>
    </message>
    <message>
        <source>The winners are now %1.</source>
        <translation>Acum câștigă %1.</translation>
    </message>
    <message>
        <source>%1 is now out.</source>
        <translation>%1 iese acum din joc.</translation>
    </message>
    <message>
        <source>%1 is back in.</source>
        <translation>%1 revine în joc.</translation>
    </message>
    <message>
        <source>%1 is now out from round %2.</source>
        <translation>%1 iese acum din joc din runda %2.</translation>
    </message>
    <message>
        <source>Equal scores: %1 wins with the most melded points.</source>
        <translation>Scoruri egale: %1 câștigă cu cele mai multe puncte etalate.</translation>
    </message>
    <message>
        <source>Equal scores and melds: %1 wins with the fewest points in hand.</source>
        <translation>Scoruri și etalări egale: %1 câștigă cu cele mai puține puncte în mână.</translation>
    </message>
    <message>
        <source>The tie stands: %1 share the round.</source>
        <translation>Rămâne egalitate: %1 câștigă runda împreună.</translation>
    </message>
    <message>
        <source>%1 share the round: a bare score cannot break their tie. Enter melded and hand points to break it.</source>
        <translation>%1 câștigă runda împreună: doar scorul nu ajunge pentru departajare. Pentru asta, scrie punctele etalate și pe cele din mână.</translation>
    </message>
    <message numerus="yes">
        <source>The contract takes %n card(s), and the hand has %1.</source>
        <translation>
            <numerusform>Contractul cere %n carte, iar mâna are %1.</numerusform>
            <numerusform>Contractul cere %n cărți, iar mâna are %1.</numerusform>
            <numerusform>Contractul cere %n de cărți, iar mâna are %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>The hand has no set of %1.</source>
        <translation>Mâna nu are nicio terță de %1.</translation>
    </message>
    <message>
        <source>The hand has no run of %1.</source>
        <translation>Mâna nu are nicio suită de %1.</translation>
    </message>
    <message>
        <source>The melds are there, but in this round no card may be left over.</source>
        <translation>Formațiile sunt, dar în runda asta nu are voie să rămână nicio carte.</translation>
    </message>
    <message>
        <source>The cards do not reach to all of it at once: %1.</source>
        <translation>Cărțile nu ajung pentru toate deodată: %1.</translation>
    </message>
    <message>
        <source>%1 has no contracts.</source>
        <translation>%1 nu are contracte.</translation>
    </message>
    <message>
        <source>%1 has rounds 1 to %2.</source>
        <translation>%1 are runde de la 1 la %2.</translation>
    </message>
    <message>
        <source>A hand can be checked up to %1 cards, and this has %2.</source>
        <translation>Prea multe cărți de verificat: limita este %1, iar mâna are %2.</translation>
    </message>
    <message>
        <source>a set</source>
        <translation>o terță</translation>
    </message>
    <message>
        <source>two sets</source>
        <translation>două terțe</translation>
    </message>
    <message>
        <source>three sets</source>
        <translation>trei terțe</translation>
    </message>
    <message>
        <source>a run</source>
        <translation>o suită</translation>
    </message>
    <message>
        <source>two runs</source>
        <translation>două suite</translation>
    </message>
    <message>
        <source>three runs</source>
        <translation>trei suite</translation>
    </message>
    <message numerus="yes">
        <source>%n set(s)</source>
        <translation>
            <numerusform>%n terță</numerusform>
            <numerusform>%n terțe</numerusform>
            <numerusform>%n de terțe</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n run(s)</source>
        <translation>
            <numerusform>%n suită</numerusform>
            <numerusform>%n suite</numerusform>
            <numerusform>%n de suite</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <comment>two runs of 5</comment>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>to %1</source>
        <translation>până la %1</translation>
    </message>
    <message>
        <source>knock-out</source>
        <translation>eliminare</translation>
    </message>
    <message>
        <source>Tournament</source>
        <translation>Turneu</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s)</source>
        <translation>
            <numerusform>%n jucător</numerusform>
            <numerusform>%n jucători</numerusform>
            <numerusform>%n de jucători</numerusform>
        </translation>
    </message>
    <message>
        <source>Round %1 · play-off</source>
        <translation>Runda %1 · baraj</translation>
    </message>
    <message>
        <source>Round %1 of %2</source>
        <translation>Runda %1 din %2</translation>
    </message>
    <message>
        <source>%1, no card left over</source>
        <translation>%1, fără rest</translation>
    </message>
    <message>
        <source>%1 deals %2</source>
        <translation>%1 dă câte %2</translation>
    </message>
    <message>
        <source>%1 deals</source>
        <translation>%1 împarte</translation>
    </message>
    <message>
        <source>Nobody wins</source>
        <translation>Nu câștigă nimeni</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>%1 câștigă</translation>
    </message>
    <message>
        <source>%1 win</source>
        <translation>%1 câștigă</translation>
    </message>
    <message>
        <source>The bank pays %1</source>
        <translation>Banca plătește către %1</translation>
    </message>
    <message>
        <source>%1 pays the bank</source>
        <translation>%1 plătește băncii</translation>
    </message>
    <message>
        <source>%1 of %2 left</source>
        <translation>În joc: %1 din %2</translation>
    </message>
    <message>
        <source>%1 sits down at table %2</source>
        <translation>%1 se așază la masa %2</translation>
    </message>
    <message>
        <source>%1 moves from table %2 to table %3</source>
        <translation>%1 se mută de la masa %2 la masa %3</translation>
    </message>
    <message numerus="yes">
        <source>Only %1? %n card(s) are worth %2 or more.</source>
        <translation>
            <numerusform>Doar %1? %n carte valorează cel puțin %2.</numerusform>
            <numerusform>Doar %1? %n cărți valorează cel puțin %2.</numerusform>
            <numerusform>Doar %1? %n de cărți valorează cel puțin %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>Only %1? The lowest card is worth %2.</source>
        <translation>Doar %1? Cea mai mică carte valorează %2.</translation>
    </message>
    <message>
        <source>As much as %1? A hand is worth %2 at most.</source>
        <translation>Chiar %1? O mână valorează cel mult %2.</translation>
    </message>
    <message>
        <source>A score of %1? The cards allow %2 to %3.</source>
        <translation>Un scor de %1? Cărțile permit între %2 și %3.</translation>
    </message>
    <message>
        <source>%1 have empty hands, but only one can go out.</source>
        <translation>%1 nu mai au cărți în mână, dar numai un jucător poate închide.</translation>
    </message>
    <message>
        <source>Nobody is at 0. Did nobody go out?</source>
        <translation>Nimeni nu are 0. N-a închis nimeni?</translation>
    </message>
    <message>
        <source>The melds add up to %1, but the pack makes %2 at most.</source>
        <translation>Formațiile adunate dau %1, dar pachetul permite cel mult %2.</translation>
    </message>
    <message>
        <source>The hands add up to %1, but the pack holds %2 at most.</source>
        <translation>Mâinile adunate dau %1, dar pachetul permite cel mult %2.</translation>
    </message>
    <message>
        <source>“%1” is negative, and cards never count below 0.</source>
        <translation>„%1” este negativ, iar cărțile nu valorează niciodată sub 0.</translation>
    </message>
    <message>
        <source>“%1” is too large: the limit is %2.</source>
        <translation>„%1” este prea mare: limita este %2.</translation>
    </message>
    <message>
        <source>%1 takes melded and hand points, such as 85/15, or one score.</source>
        <translation>%1 cere punctele etalate și pe cele din mână, de exemplu 85/15, sau un singur scor.</translation>
    </message>
    <message>
        <source>%1 takes one number for each player.</source>
        <translation>%1 cere un singur număr pentru fiecare jucător.</translation>
    </message>
    <message>
        <source>“%1” is not a whole number.</source>
        <translation>„%1” nu este un număr întreg.</translation>
    </message>
    <message>
        <source>Someone who sat out gets no bonus or penalty.</source>
        <translation>Cine a stat pe bară nu primește bonus sau penalizare.</translation>
    </message>
    <message>
        <source>Nobody called “%1” is in this game.</source>
        <translation>Nu e nimeni cu numele „%1” în acest joc.</translation>
    </message>
    <message>
        <source>%1 cards are too few to deal %2 each to %3 players.</source>
        <translation>Sunt prea puține cărți (%1) ca să dai câte %2 la %3 jucători.</translation>
    </message>
    <message>
        <source>needs at least one meld.</source>
        <translation>are nevoie de cel puțin o formație.</translation>
    </message>
    <message>
        <source>a run of %1 is shorter than the shortest run, %2.</source>
        <translation>o suită de %1 este mai scurtă decât suita minimă, de %2.</translation>
    </message>
    <message numerus="yes">
        <source>a set can have %n card(s) at most.</source>
        <translation>
            <numerusform>o terță poate avea cel mult %n carte.</numerusform>
            <numerusform>o terță poate avea cel mult %n cărți.</numerusform>
            <numerusform>o terță poate avea cel mult %n de cărți.</numerusform>
        </translation>
    </message>
    <message>
        <source>takes %1 cards, but a player holds %2 at most.</source>
        <translation>cere prea multe cărți (%1): un jucător ține cel mult %2.</translation>
    </message>
    <message>
        <source>the melds hold %1 cards at most, so some would always be left over.</source>
        <translation>în formații încap prea puține cărți (cel mult %1), așa că ar rămâne mereu un rest.</translation>
    </message>
    <message numerus="yes">
        <source>must say which cards %n player(s) use.</source>
        <translation>
            <numerusform>trebuie să spună ce cărți se folosesc la %n jucător.</numerusform>
            <numerusform>trebuie să spună ce cărți se folosesc la %n jucători.</numerusform>
            <numerusform>trebuie să spună ce cărți se folosesc la %n de jucători.</numerusform>
        </translation>
    </message>
    <message>
        <source>must be in rising order of players.</source>
        <translation>trebuie să fie în ordinea crescătoare a numărului de jucători.</translation>
    </message>
    <message>
        <source>names a rank twice.</source>
        <translation>conține o valoare de două ori.</translation>
    </message>
    <message>
        <source>must be 1 to 40 small letters, digits or dashes.</source>
        <translation>trebuie să aibă între 1 și 40 de litere mici, cifre sau cratime.</translation>
    </message>
    <message>
        <source>is less than the fewest players.</source>
        <translation>este sub minimul de jucători.</translation>
    </message>
    <message>
        <source>a game ends at a target or after its rounds, not both.</source>
        <translation>un joc se încheie fie la o țintă, fie după rundele lui, nu în ambele feluri.</translation>
    </message>
    <message>
        <source>a game with contracts ends after the last one.</source>
        <translation>un joc cu contracte se încheie după ultimul dintre ele.</translation>
    </message>
    <message>
        <source>“%1” is a built-in game. Give yours another id.</source>
        <translation>„%1” este un joc inclus în Remi. Dă-i jocului tău alt id.</translation>
    </message>
    <message>
        <source>must be an object, in { }.</source>
        <translation>trebuie să fie un obiect, între { }.</translation>
    </message>
    <message>
        <source>is not a field. The fields here are %1.</source>
        <translation>nu este un câmp. Câmpurile de aici sunt %1.</translation>
    </message>
    <message>
        <source>must be a whole number from %1 to %2.</source>
        <translation>trebuie să fie un număr întreg între %1 și %2.</translation>
    </message>
    <message>
        <source>must be true or false.</source>
        <translation>trebuie să fie true sau false.</translation>
    </message>
    <message>
        <source>must be text, in quotes.</source>
        <translation>trebuie să fie text, între ghilimele.</translation>
    </message>
    <message>
        <source>must be one of %1.</source>
        <translation>trebuie să fie una dintre valorile %1.</translation>
    </message>
    <message>
        <source>must be a list, in [ ].</source>
        <translation>trebuie să fie o listă, între [ ].</translation>
    </message>
    <message numerus="yes">
        <source>can hold %n item(s) at most.</source>
        <translation>
            <numerusform>poate avea cel mult %n element.</numerusform>
            <numerusform>poate avea cel mult %n elemente.</numerusform>
            <numerusform>poate avea cel mult %n de elemente.</numerusform>
        </translation>
    </message>
    <message>
        <source>Line %1 is not valid JSON: %2.</source>
        <translation>Rândul %1 nu este JSON valid: %2.</translation>
    </message>
    <message>
        <source>The file must hold one JSON object, in { }.</source>
        <translation>Fișierul trebuie să conțină un singur obiect JSON, între { }.</translation>
    </message>
    <message>
        <source>A set has four cards at most.</source>
        <translation>O terță are cel mult patru cărți.</translation>
    </message>
    <message>
        <source>The cards of a set must be of different suits.</source>
        <translation>Cărțile unei terțe trebuie să fie de culori diferite.</translation>
    </message>
    <message>
        <source>A set needs one rank, and a run needs one suit.</source>
        <translation>O terță cere aceeași valoare, iar o suită aceeași culoare.</translation>
    </message>
    <message>
        <source>A run has 13 cards at most.</source>
        <translation>O suită are cel mult 13 cărți.</translation>
    </message>
    <message>
        <source>A run cannot have %1 twice.</source>
        <translation>O suită nu poate avea %1 de două ori.</translation>
    </message>
    <message numerus="yes">
        <source>A run needs at least %n card(s).</source>
        <translation>
            <numerusform>O suită are cel puțin %n carte.</numerusform>
            <numerusform>O suită are cel puțin %n cărți.</numerusform>
            <numerusform>O suită are cel puțin %n de cărți.</numerusform>
        </translation>
    </message>
    <message>
        <source>A run cannot turn the corner from king through ace to 2.</source>
        <translation>O suită nu poate trece de la rege, prin as, la 2.</translation>
    </message>
    <message>
        <source>The run has a gap.</source>
        <translation>Suita are un gol.</translation>
    </message>
    <message>
        <source>The run has more gaps than jokers.</source>
        <translation>Suita are mai multe goluri decât jokeri.</translation>
    </message>
    <message>
        <source>A meld needs at least one real card.</source>
        <translation>O formație are cel puțin o carte reală.</translation>
    </message>
    <message>
        <source>A meld has one joker at most.</source>
        <translation>O formație are cel mult un joker.</translation>
    </message>
    <message>
        <source>Two jokers need two real cards.</source>
        <translation>Doi jokeri cer două cărți reale.</translation>
    </message>
    <message>
        <source>%1 jokers need %1 real cards.</source>
        <translation>%1 jokeri cer %1 cărți reale.</translation>
    </message>
    <message>
        <source>A meld needs at least three cards.</source>
        <translation>O formație are cel puțin trei cărți.</translation>
    </message>
    <message>
        <source>A chip must be worth from 0.01 to 999.99, with two decimals at most, not “%1”.</source>
        <translation>O fisă trebuie să valoreze între 0,01 și 999,99, cu cel mult două zecimale, nu „%1”.</translation>
    </message>
    <message>
        <source>A name cannot be empty.</source>
        <translation>Numele nu poate fi gol.</translation>
    </message>
    <message>
        <source>A name cannot hold a line break, a tab or another control character.</source>
        <translation>Numele nu poate conține un rând nou, un tab sau alt caracter de control.</translation>
    </message>
    <message>
        <source>The name “%1…” is longer than %2 characters.</source>
        <translation>Numele „%1…” are prea multe caractere: limita este %2.</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Rândul %1: %2</translation>
    </message>
    <message>
        <source>This game is played without chips, so it has no PCR.</source>
        <translation>Acest joc se joacă fără fise, deci nu are PCR.</translation>
    </message>
    <message>
        <source>In a tournament every table plays at the ladder&apos;s PCR.</source>
        <translation>Într-un turneu, toate mesele joacă la PCR-ul treptei curente.</translation>
    </message>
    <message>
        <source>%1 is not in round %2.</source>
        <translation>%1 nu joacă în runda %2.</translation>
    </message>
    <message>
        <source>%1 is at table %2 and %3 at table %4. Enter one table at a time.</source>
        <translation>%1 e la masa %2, iar %3 la masa %4. Scrie mesele pe rând.</translation>
    </message>
    <message>
        <source>%1 cannot sit out: a play-off needs every contender.</source>
        <translation>%1 nu poate sta pe bară: la baraj joacă toți cei aflați la egalitate.</translation>
    </message>
    <message>
        <source>There is no entry for %1. A blank is not a zero.</source>
        <translation>Lipsește scorul pentru %1. Un câmp gol nu înseamnă zero.</translation>
    </message>
    <message>
        <source>This game is over. Correct a round or undo to reopen it.</source>
        <translation>Jocul s-a încheiat. Corectează o rundă sau anulează ca să-l redeschizi.</translation>
    </message>
    <message>
        <source>Game %1 is in the bin. Undo brings it back.</source>
        <translation>Jocul %1 e în coș. „Anulează” îl aduce înapoi.</translation>
    </message>
    <message>
        <source>The next round is %1, not %2. Nothing was saved.</source>
        <translation>Urmează runda %1, nu %2. Nu s-a salvat nimic.</translation>
    </message>
    <message>
        <source>Table %1 has reported round %2 already.</source>
        <translation>Masa %1 a raportat deja runda %2.</translation>
    </message>
    <message>
        <source>Round %1 has not been played.</source>
        <translation>Runda %1 nu s-a jucat.</translation>
    </message>
    <message>
        <source>Table %1 has not reported round %2.</source>
        <translation>Masa %1 nu a raportat runda %2.</translation>
    </message>
    <message numerus="yes">
        <source>A note can have %n character(s) at most.</source>
        <translation>
            <numerusform>O notă poate avea cel mult %n caracter.</numerusform>
            <numerusform>O notă poate avea cel mult %n caractere.</numerusform>
            <numerusform>O notă poate avea cel mult %n de caractere.</numerusform>
        </translation>
    </message>
    <message>
        <source>There are no rules called “%1”. Remi has %2.</source>
        <translation>Nu există reguli cu numele „%1”. Remi are %2.</translation>
    </message>
    <message>
        <source>Nobody can join during a play-off.</source>
        <translation>Nimeni nu poate intra în joc în timpul unui baraj.</translation>
    </message>
    <message>
        <source>A starting score must be from %1 to %2.</source>
        <translation>Scorul de pornire trebuie să fie între %1 și %2.</translation>
    </message>
    <message>
        <source>%1 is still playing, and so cannot join.</source>
        <translation>%1 încă joacă, deci nu poate intra din nou.</translation>
    </message>
    <message>
        <source>%1 is out already.</source>
        <translation>%1 a ieșit deja din joc.</translation>
    </message>
    <message>
        <source>In a tournament Remi does the seating.</source>
        <translation>Într-un turneu, Remi așază jucătorii la mese.</translation>
    </message>
    <message>
        <source>Name each of %1 once, in the new order.</source>
        <translation>Scrie fiecare nume o singură dată, în noua ordine: %1.</translation>
    </message>
    <message>
        <source>these rules come from a newer Remi.</source>
        <translation>aceste reguli vin dintr-un Remi mai nou.</translation>
    </message>
    <message>
        <source>Your score for a round is what you melded minus what is left in your hand, and can be negative. Cards that you lay off on anyone&apos;s meld score for you.</source>
        <translation>Scorul tău într-o rundă este ce ai etalat minus ce ți-a rămas în mână și poate fi negativ. Cărțile pe care le lipești la formația oricui se punctează pentru tine.</translation>
    </message>
    <message>
        <source>Whoever goes out scores 0. The others score the cards left in their hands.</source>
        <translation>Cine închide are 0. Ceilalți primesc punctele cărților rămase în mână.</translation>
    </message>
    <message>
        <source>Each player gets one number a round, which can be negative.</source>
        <translation>Fiecare jucător primește un număr pe rundă, care poate fi și negativ.</translation>
    </message>
    <message>
        <source>The game ends after the round in which someone reaches %1.</source>
        <translation>Jocul se încheie după runda în care cineva ajunge la %1.</translation>
    </message>
    <message numerus="yes">
        <source>The game lasts %n round(s).</source>
        <translation>
            <numerusform>Jocul durează %n rundă.</numerusform>
            <numerusform>Jocul durează %n runde.</numerusform>
            <numerusform>Jocul durează %n de runde.</numerusform>
        </translation>
    </message>
    <message>
        <source>The game goes on until you end it.</source>
        <translation>Jocul continuă până îl închei tu.</translation>
    </message>
    <message>
        <source>Tied leaders play on alone until one is ahead.†</source>
        <translation>Doar cei aflați la egalitate în frunte joacă un baraj, până trece unul în față.†</translation>
    </message>
    <message>
        <source>Tied leaders share the win.†</source>
        <translation>Cei aflați la egalitate în frunte împart victoria.†</translation>
    </message>
    <message>
        <source>%1: %2 points.</source>
        <translation>%1: %2 la scor.</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 și %2</translation>
    </message>
    <message numerus="yes">
        <source>%n pack(s)</source>
        <translation>
            <numerusform>%n pachet</numerusform>
            <numerusform>%n pachete</numerusform>
            <numerusform>%n de pachete</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n joker(s)</source>
        <translation>
            <numerusform>%n joker</numerusform>
            <numerusform>%n jokeri</numerusform>
            <numerusform>%n de jokeri</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) each</source>
        <translation>
            <numerusform>câte %n carte de jucător</numerusform>
            <numerusform>câte %n cărți de jucător</numerusform>
            <numerusform>câte %n de cărți de jucător</numerusform>
        </translation>
    </message>
    <message>
        <source>From %1 players: %2.</source>
        <translation>De la %1 jucători: %2.</translation>
    </message>
    <message>
        <source>Play with %1.</source>
        <translation>Se joacă cu %1.</translation>
    </message>
    <message>
        <source>The deal passes to the next seat that is still playing.†</source>
        <translation>Împarte apoi următorul de la masă care e încă în joc.†</translation>
    </message>
    <message>
        <source>Draw a card, lay down what you can, then discard.</source>
        <translation>Trage o carte, etalează ce poți, apoi aruncă o carte.</translation>
    </message>
    <message>
        <source>Instead of drawing from the stock you may take any discard, with all that lie on top of it. The deepest must be melded, laid off or swapped for a joker at once. If you take only the top card you may keep it, but not discard it in that turn.</source>
        <translation>În loc să tragi din pachet, poți lua orice carte aruncată, cu toate cele de deasupra ei. Cea mai de jos trebuie imediat etalată, lipită sau schimbată pe un joker. Dacă iei doar cartea de deasupra, o poți păstra, dar nu o poți arunca în aceeași tură.</translation>
    </message>
    <message>
        <source>Draw from the stock, or take the face-up card.</source>
        <translation>Trage din pachet sau ia cartea cu fața în sus.</translation>
    </message>
    <message>
        <source>You may buy a discard out of turn, and take a penalty card with it.</source>
        <translation>Poți cumpăra o carte aruncată și când nu e rândul tău, luând cu ea o carte de penalizare.</translation>
    </message>
    <message>
        <source>Lay down exactly the round&apos;s melds, which may be longer than they need be.† Only then may you build on other melds. When the contract takes every card, you go out with no discard.†</source>
        <translation>Etalează exact formațiile rundei, care pot fi și mai lungi decât se cere.† Abia apoi poți lipi la alte formații. Când contractul cere toate cărțile, închizi fără să arunci.†</translation>
    </message>
    <message>
        <source>A first meld has no minimum, and you may lay off before you have melded.</source>
        <translation>Prima formație nu are un minim de puncte și poți lipi înainte să fi etalat.</translation>
    </message>
    <message>
        <source>On your turn you may take a joker from a meld by putting in the card that it stands for.</source>
        <translation>Când e rândul tău, poți lua un joker dintr-o formație punând în loc cartea pe care o înlocuiește.</translation>
    </message>
    <message>
        <source>The round ends when someone has no cards left. If the stock runs out first, nobody is out.</source>
        <translation>Runda se încheie când cineva rămâne fără cărți. Dacă pachetul se termină înainte, nu închide nimeni.</translation>
    </message>
    <message>
        <source>A set is 3 or more cards of one rank, in any suits.</source>
        <translation>O terță are 3 sau mai multe cărți de aceeași valoare, de orice culoare.</translation>
    </message>
    <message>
        <source>A set is 3 or 4 cards of one rank, all in different suits.</source>
        <translation>O terță are 3 sau 4 cărți de aceeași valoare, toate de culori diferite.</translation>
    </message>
    <message>
        <source>A run is %1 or more cards in a row in one suit. The ace is low or high, but K-A-2 is no run, and a run has 13 cards at most.†</source>
        <translation>O suită are %1 sau mai multe cărți la rând, de aceeași culoare. Asul e mic sau mare, dar K-A-2 nu e suită, iar o suită are cel mult 13 cărți.†</translation>
    </message>
    <message>
        <source>Every %1 is wild, like a joker.</source>
        <translation>Orice %1 ține loc de joker.</translation>
    </message>
    <message>
        <source>A meld needs at least one real card.†</source>
        <translation>O formație are cel puțin o carte reală.†</translation>
    </message>
    <message>
        <source>A meld never has more jokers than real cards.</source>
        <translation>O formație nu are niciodată mai mulți jokeri decât cărți reale.</translation>
    </message>
    <message>
        <source>Two sets may be of one rank, and two runs may be of one suit and may touch.†</source>
        <translation>Două terțe pot avea aceeași valoare, iar două suite pot avea aceeași culoare și pot fi una în continuarea celeilalte.†</translation>
    </message>
    <message>
        <source>In a game with chips, the best score wins the round. Everyone else pays the winner the gap between their scores times the PCR, the point-to-chip rate.</source>
        <translation>Într-un joc pe fise, cel mai bun scor câștigă runda. Fiecare dintre ceilalți îi plătește câștigătorului diferența de scor înmulțită cu PCR, rata de schimb din puncte în fise.</translation>
    </message>
    <message>
        <source>A tie goes to the most melded points, then to the fewest in hand.</source>
        <translation>La egalitate câștigă cine are mai multe puncte etalate, apoi cine are mai puține în mână.</translation>
    </message>
    <message>
        <source>Winners who stay tied split each payment, and odd chips go from the dealer&apos;s left.† With stacks, nobody pays more than they have.†</source>
        <translation>Câștigătorii rămași la egalitate împart fiecare plată, iar fisele în plus se dau începând din stânga celui care împarte.† La eliminare, nimeni nu plătește mai mult decât are.†</translation>
    </message>
    <message>
        <source>its number</source>
        <translation>cât scrie</translation>
    </message>
    <message>
        <source>%1 to %2 players</source>
        <translation>%1–%2 jucători</translation>
    </message>
    <message>
        <source>Lowest total wins</source>
        <translation>Cel mai mic total câștigă</translation>
    </message>
    <message>
        <source>Highest total wins</source>
        <translation>Cel mai mare total câștigă</translation>
    </message>
    <message>
        <source>Scoring</source>
        <translation>Punctaj</translation>
    </message>
    <message>
        <source>The deal</source>
        <translation>Împărțirea</translation>
    </message>
    <message>
        <source>A turn</source>
        <translation>O tură</translation>
    </message>
    <message>
        <source>Melds</source>
        <translation>Formații</translation>
    </message>
    <message>
        <source>Ace</source>
        <translation>As</translation>
    </message>
    <message>
        <source>%1, or %2 before a 2</source>
        <translation>%1, sau %2 înainte de 2</translation>
    </message>
    <message>
        <source>the card it stands for</source>
        <translation>cât cartea înlocuită</translation>
    </message>
    <message numerus="yes">
        <source>A field holds %n card(s) at most.</source>
        <translation>
            <numerusform>Într-un câmp poți pune cel mult %n carte.</numerusform>
            <numerusform>Într-un câmp poți pune cel mult %n cărți.</numerusform>
            <numerusform>Într-un câmp poți pune cel mult %n de cărți.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 must be from %2 to %3, not %4.</source>
        <translation>%1 trebuie să fie între %2 și %3, nu %4.</translation>
    </message>
    <message>
        <source>The target</source>
        <translation>Ținta</translation>
    </message>
    <message>
        <source>The number of rounds</source>
        <translation>Numărul de runde</translation>
    </message>
    <message>
        <source>The starting stack</source>
        <translation>Numărul de fise de pornire</translation>
    </message>
    <message numerus="yes">
        <source>%1 always lasts %n round(s), so it has no other format.</source>
        <translation>
            <numerusform>%1 durează mereu %n rundă, deci nu are alt format.</numerusform>
            <numerusform>%1 durează mereu %n runde, deci nu are alt format.</numerusform>
            <numerusform>%1 durează mereu %n de runde, deci nu are alt format.</numerusform>
        </translation>
    </message>
    <message>
        <source>There are %1 prizes, but only %2 players.</source>
        <translation>Sunt mai multe premii (%1) decât jucători (%2).</translation>
    </message>
    <message>
        <source>%1 takes %2 to %3 players, not %4.</source>
        <translation>%1 cere un număr de jucători între %2 și %3, nu %4.</translation>
    </message>
    <message>
        <source>A tournament</source>
        <translation>Un turneu</translation>
    </message>
    <message>
        <source>The PCR</source>
        <translation>PCR-ul</translation>
    </message>
    <message>
        <source>The number of PCR steps</source>
        <translation>Numărul de trepte PCR</translation>
    </message>
    <message>
        <source>The rounds per PCR step</source>
        <translation>Numărul de runde pe treaptă PCR</translation>
    </message>
    <message>
        <source>A prize</source>
        <translation>Un premiu</translation>
    </message>
    <message>
        <source>A tournament&apos;s title is one line of 1 to %1 characters.</source>
        <translation>Titlul unui turneu are un singur rând, cu lungimea între 1 și %1.</translation>
    </message>
    <message numerus="yes">
        <source>%1 chip(s)</source>
        <translation>
            <numerusform>%1 fisă</numerusform>
            <numerusform>%1 fise</numerusform>
            <numerusform>%1 de fise</numerusform>
        </translation>
    </message>
    <message>
        <source>Wins</source>
        <comment>this player wins</comment>
        <translation>Câștigă</translation>
    </message>
    <message>
        <source>Wins</source>
        <comment>games won</comment>
        <translation>Victorii</translation>
    </message>
    <message>
        <source>Picked the wrong name? Ask the host to free the seat.</source>
        <translation>Ai ales alt nume? Roagă gazda să elibereze locul.</translation>
    </message>
    <message>
        <source>Sent by %1</source>
        <translation>Trimis de %1</translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <comment>a Qt date format</comment>
        <translation>d MMM yyyy</translation>
    </message>
    <message>
        <source>d MMM</source>
        <comment>a Qt date format</comment>
        <translation>d MMM</translation>
    </message>
    <message>
        <source>%1: these numbers have no round number, and are left out.</source>
        <translation>%1: valorile de aici nu au număr de rundă și sunt omise.</translation>
    </message>
    <message>
        <source>This is a PDF or a picture. Remi reads CSV, xlsx and its own JSON.</source>
        <translation>Acesta este un PDF sau o imagine. Remi citește CSV, xlsx și propriul JSON.</translation>
    </message>
    <message>
        <source>Row %1 is of a tournament, which a sheet brings back as one game on points. A JSON export keeps its chips and places.</source>
        <translation>Rândul %1 e dintr-un turneu, care dintr-un tabel revine ca un singur joc la puncte. Un export JSON îi păstrează fisele și locurile.</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automat</translation>
    </message>
    <message>
        <source>%1%</source>
        <comment>a percentage</comment>
        <translation>%1%</translation>
    </message>
    <message>
        <source>%1: “%2” could be read in two ways. Write whole numbers, as in 1000, 500.</source>
        <translation>%1: „%2” se poate citi în două feluri. Scrie numere întregi, ca în 1000, 500.</translation>
    </message>
    <message>
        <source>Final table</source>
        <translation>Masa finală</translation>
    </message>
    <message>
        <source>%1 does nothing here.</source>
        <translation>%1 nu face nimic aici.</translation>
    </message>
    <message>
        <source>This sum is too long. Add up a part of it first.</source>
        <translation>Suma este prea lungă. Adună mai întâi o parte din ea.</translation>
    </message>
    <message>
        <source>%1 is the name of the database&apos;s journal. Choose another file.</source>
        <translation>%1 este numele jurnalului bazei de date. Alege alt fișier.</translation>
    </message>
    <message>
        <source>The change is stored, but the disk did not confirm it, so a power cut could undo it. Check the disk.</source>
        <translation>Modificarea e salvată, dar discul nu a confirmat-o, așa că s-ar putea pierde la o pană de curent. Verifică discul.</translation>
    </message>
    <message>
        <source>The database was restored or replaced elsewhere. This is what it holds.</source>
        <translation>Baza de date a fost restaurată sau înlocuită în altă parte. Iată ce conține.</translation>
    </message>
    <message>
        <source>The backup is restored.</source>
        <translation>Copia de rezervă e restaurată.</translation>
    </message>
    <message>
        <source>The disk failed to read or write %1, so nothing was saved. Check the disk, and try again.</source>
        <translation>Discul nu a putut citi sau scrie %1, așa că nu s-a salvat nimic. Verifică discul și încearcă din nou.</translation>
    </message>
    <message>
        <source>The database %1 has been moved or deleted.</source>
        <translation>Baza de date %1 a fost mutată sau ștearsă.</translation>
    </message>
    <message>
        <source>The database has just been restored or replaced, so nothing was saved. Check it and try again.</source>
        <translation>Baza de date tocmai a fost restaurată sau înlocuită, așa că nu s-a salvat nimic. Verific-o și încearcă din nou.</translation>
    </message>
    <message>
        <source>it is a folder or a device</source>
        <translation>este un dosar sau un dispozitiv</translation>
    </message>
    <message>
        <source>%1 is written, but the disk did not confirm it, so a power cut could undo it: %2.</source>
        <translation>%1 s-a scris, dar discul nu a confirmat, așa că s-ar putea pierde la o pană de curent: %2.</translation>
    </message>
    <message>
        <source>the table %1 is missing or altered</source>
        <translation>tabelul %1 lipsește sau a fost modificat</translation>
    </message>
    <message>
        <source>The damaged database is kept in %1.</source>
        <translation>Baza de date deteriorată se păstrează în %1.</translation>
    </message>
    <message>
        <source>%1 could not be copied to %2. Check the disk, and try again.</source>
        <translation>%1 nu s-a putut copia în %2. Verifică discul și încearcă din nou.</translation>
    </message>
    <message>
        <source>the disk did not confirm it</source>
        <translation>discul nu a confirmat</translation>
    </message>
    <message>
        <source>This cannot be redone: the player who joined has been merged into %1, who is in this game.</source>
        <translation>Nu se poate reface: jucătorul care a intrat a fost unit cu %1, care este în acest joc.</translation>
    </message>
    <message>
        <source>The host took back round %1. The entry was %2.</source>
        <translation>Gazda a anulat runda %1. Era trecut %2.</translation>
    </message>
    <message>
        <source>A later entry has replaced this one.</source>
        <translation>Un scor trimis mai târziu l-a înlocuit pe acesta.</translation>
    </message>
    <message>
        <source>Scan the code again</source>
        <translation>Scanează din nou codul</translation>
    </message>
    <message>
        <source>This address leads nowhere. Ask the host to show you the code.</source>
        <translation>Această adresă nu duce nicăieri. Roagă gazda să-ți arate codul.</translation>
    </message>
    <message>
        <source>For the whole game, the last round included.</source>
        <translation>Pentru tot jocul, inclusiv ultima rundă.</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Tu</translation>
    </message>
    <message>
        <source>Without a phone</source>
        <translation>Fără telefon</translation>
    </message>
    <message>
        <source>Enter for %1</source>
        <translation>Scrie pentru %1</translation>
    </message>
    <message>
        <source>Send again</source>
        <translation>Trimite din nou</translation>
    </message>
    <message>
        <source>Nothing melded</source>
        <translation>Nimic etalat</translation>
    </message>
    <message>
        <source>“%1” is not a card.</source>
        <translation>„%1” nu este o carte.</translation>
    </message>
    <message>
        <source>First say what the melded cards counted as.</source>
        <translation>Alege mai întâi cât au valorat cărțile etalate.</translation>
    </message>
    <message>
        <source>The host took back a round, so what you had sent does not count. Check it, and send it again when its round comes.</source>
        <translation>Gazda a anulat o rundă, deci ce ai trimis nu contează. Verifică și trimite din nou la runda potrivită.</translation>
    </message>
    <message>
        <source>%1 is not at your table.</source>
        <translation>%1 nu este la masa ta.</translation>
    </message>
    <message>
        <source>Name the players with --players.</source>
        <translation>Indică jucătorii cu --players.</translation>
    </message>
    <message>
        <source>Name the column that changes with each game with --game-column.</source>
        <translation>Indică cu --game-column coloana care se schimbă la fiecare joc.</translation>
    </message>
    <message>
        <source>Say what the numbers are with --running-totals or --round-scores.</source>
        <translation>Precizează ce sunt numerele cu --running-totals sau --round-scores.</translation>
    </message>
    <message>
        <source>Say which with --date-order dmy or mdy.</source>
        <translation>Precizează cu --date-order dmy sau mdy.</translation>
    </message>
    <message>
        <source>Say if they are a round with --unnumbered count or skip.</source>
        <translation>Precizează dacă sunt o rundă cu --unnumbered count sau skip.</translation>
    </message>
    <message>
        <source>Say which with --encoding windows-1252 or windows-1250.</source>
        <translation>Precizează cu --encoding windows-1252 sau windows-1250.</translation>
    </message>
    <message>
        <source>Try --rules points-low.</source>
        <translation>Încearcă --rules points-low.</translation>
    </message>
    <message>
        <source>Pick a sheet with --sheet.</source>
        <translation>Alege o foaie cu --sheet.</translation>
    </message>
    <message>
        <source>is not a field. It may be a misspelling of “%1”.</source>
        <translation>nu este un câmp. Poate fi „%1” scris greșit.</translation>
    </message>
    <message>
        <source>Remi does not know the field %1, and leaves it out.</source>
        <translation>Remi nu cunoaște câmpul %1 și îl omite.</translation>
    </message>
    <message>
        <source>must be one list of games, each in { }.</source>
        <translation>trebuie să fie o singură listă de jocuri, fiecare între { }.</translation>
    </message>
    <message>
        <source>this formula has not been worked out. Open the file in a spreadsheet, and save it.</source>
        <translation>această formulă nu a fost calculată. Deschide fișierul într-un program de calcul tabelar și salvează-l.</translation>
    </message>
    <message>
        <source>this counts rounds, so the row may be a whole game and not a round of the one above.</source>
        <translation>aici sunt numărate runde, deci rândul poate fi un joc întreg, nu o rundă a celui de deasupra.</translation>
    </message>
    <message>
        <source>%1: %2 has a total but played no round, and is left out.</source>
        <translation>%1: %2 are un total, dar nu a jucat nicio rundă, și se omite.</translation>
    </message>
    <message>
        <source>“%1” is not plainly a whole number, and scores are whole numbers.</source>
        <translation>„%1” nu este clar un număr întreg, iar scorurile sunt numere întregi.</translation>
    </message>
    <message>
        <source>these words stand above numbers, but Remi cannot tell whether they name the players.</source>
        <translation>aceste cuvinte stau deasupra unor numere, dar Remi nu poate ști dacă sunt numele jucătorilor.</translation>
    </message>
    <message>
        <source>Row %1 has one heading too few, so the last column is left out. Check the totals.</source>
        <translation>Rândului %1 îi lipsește un antet, așa că ultima coloană se omite. Verifică totalurile.</translation>
    </message>
    <message>
        <source>Row %1 has one heading too few, so the first column is read as the rows&apos; labels.</source>
        <translation>Rândului %1 îi lipsește un antet, așa că prima coloană se citește ca etichete ale rândurilor.</translation>
    </message>
    <message>
        <source>the rows have one cell more than the header, so the first or the last has no heading.</source>
        <translation>rândurile au o celulă în plus față de antet, deci prima sau ultima nu are antet.</translation>
    </message>
    <message>
        <source>this number has no heading above it.</source>
        <translation>acest număr nu are antet deasupra.</translation>
    </message>
    <message>
        <source>“%1” is always zero, so it may be a check and not a player.</source>
        <translation>„%1” este mereu zero, deci poate fi o verificare, nu un jucător.</translation>
    </message>
    <message>
        <source>without “%1” every row sums to zero, so it may be a stake and not a player.</source>
        <translation>fără „%1”, fiecare rând are suma zero, deci poate fi o miză, nu un jucător.</translation>
    </message>
    <message>
        <source>This file would be larger than the %1 MB that Remi can import. Make a backup instead.</source>
        <translation>Acest fișier ar depăși cei %1 MB pe care Remi îi poate importa. Fă mai bine o copie de siguranță.</translation>
    </message>
    <message numerus="yes">
        <source>The sheet has no rows for %n game(s) in which no round was played.</source>
        <translation>
            <numerusform>Tabelul nu are rânduri pentru %n joc în care nu s-a jucat nicio rundă.</numerusform>
            <numerusform>Tabelul nu are rânduri pentru %n jocuri în care nu s-a jucat nicio rundă.</numerusform>
            <numerusform>Tabelul nu are rânduri pentru %n de jocuri în care nu s-a jucat nicio rundă.</numerusform>
        </translation>
    </message>
    <message>
        <source>these numbers have no round number, and are not the sums so far.</source>
        <translation>aceste valori nu au număr de rundă și nu sunt sumele de până aici.</translation>
    </message>
    <message>
        <source>The file is not a workbook, so it has no sheet “%1”.</source>
        <translation>Fișierul nu este un registru de lucru, deci nu are foaia „%1”.</translation>
    </message>
    <message>
        <source>Remi has other house rules with the id “%1”, and keeps those. The file&apos;s games keep their own.</source>
        <translation>Remi are alte reguli ale casei cu id-ul „%1” și le păstrează. Jocurile din fișier și le păstrează pe ale lor.</translation>
    </message>
    <message>
        <source>Only the sheet “%1” is read, and not %2.</source>
        <translation>Se citește doar foaia „%1”, nu și %2.</translation>
    </message>
    <message>
        <source>There is not enough memory for this file.</source>
        <translation>Nu este destulă memorie pentru acest fișier.</translation>
    </message>
    <message>
        <source>The sheet is too large. The limits are %1 rows, %2 filled cells, %3 cells in all and %4 games.</source>
        <translation>Tabelul este prea mare. Limitele sunt: rânduri %1, celule completate %2, celule în total %3, jocuri %4.</translation>
    </message>
    <message>
        <source>The file holds more than the limit of %1 MB.</source>
        <translation>Conținutul fișierului depășește limita de %1 MB.</translation>
    </message>
    <message>
        <source>one game can have %1 players and %2 rounds at most.</source>
        <translation>un joc are prea mulți jucători (maximum %1) sau prea multe runde (maximum %2).</translation>
    </message>
    <message>
        <source>%1 has no negative scores.</source>
        <translation>%1 nu are scoruri negative.</translation>
    </message>
    <message>
        <source>Row %1: Remi does not have the rules “%2”, and uses “%3” in their place. Add the rules first, or import a JSON export.</source>
        <translation>Rândul %1: Remi nu are regulile „%2” și folosește „%3” în locul lor. Adaugă mai întâi regulile sau importă un export JSON.</translation>
    </message>
    <message>
        <source>Row %1 has the Id of an earlier game, so its game is left out. To import it, clear its Id.</source>
        <translation>Rândul %1 are Id-ul unui joc anterior, așa că jocul lui se omite. Ca să îl imporți, șterge-i Id-ul.</translation>
    </message>
    <message>
        <source>Row %1 marks who won as “%2”, but the rounds alone give the game to %3. A JSON export keeps the result.</source>
        <translation>Rândul %1 arată cine a câștigat prin „%2”, dar numai după runde jocul le revine altora: %3. Un export JSON păstrează rezultatul.</translation>
    </message>
    <message>
        <source>%1: %2 wins by the totals, but did not play the last round. A sheet does not say who left.</source>
        <translation>%1: %2 câștigă după totaluri, dar nu a jucat ultima rundă. Un tabel nu arată cine a plecat.</translation>
    </message>
    <message>
        <source>this date could have the day or the month first.</source>
        <translation>această dată poate începe cu ziua sau cu luna.</translation>
    </message>
    <message>
        <source>The table at row %1 has none of the players, and is left out.</source>
        <translation>Tabelul de la rândul %1 nu are niciunul dintre jucători și se omite.</translation>
    </message>
    <message>
        <source>No round was played in the games of this export.</source>
        <translation>În jocurile din acest export nu s-a jucat nicio rundă.</translation>
    </message>
    <message>
        <source>from here the numbers only ever rise, so they may be running totals.</source>
        <translation>de aici numerele doar cresc, deci pot fi totaluri cumulate.</translation>
    </message>
    <message>
        <source>the game opens with zeros, so the numbers may be running totals.</source>
        <translation>jocul începe cu zerouri, deci numerele pot fi totaluri cumulate.</translation>
    </message>
    <message>
        <source>%1 is too large for one round.</source>
        <translation>%1 e prea mult pentru o rundă.</translation>
    </message>
    <message>
        <source>This sheet would be too large for Remi to import. Export JSON, or make a backup.</source>
        <translation>Acest tabel ar fi prea mare pentru ca Remi să îl importe. Exportă JSON sau fă o copie de siguranță.</translation>
    </message>
    <message>
        <source>The workbook has no sheet “%1”. It has %2.</source>
        <translation>Registrul nu are foaia „%1”. Are %2.</translation>
    </message>
    <message>
        <source>Remi finds no scores in the sheets that the workbook shows. It has %1.</source>
        <translation>Remi nu găsește scoruri în foile vizibile ale registrului. Acesta are %1.</translation>
    </message>
    <message>
        <source>Remi cannot read this kind of file. Save it as xlsx or CSV.</source>
        <translation>Remi nu poate citi acest fel de fișier. Salvează-l ca xlsx sau CSV.</translation>
    </message>
    <message>
        <source>The workbook has more than %1 sheets.</source>
        <translation>Registrul are mai mult de %1 de foi.</translation>
    </message>
    <message>
        <source>%1: the file asks for its formulas to be worked out again, so their values may be wrong. Open it in a spreadsheet, and save it.</source>
        <translation>%1: fișierul cere recalcularea formulelor, deci valorile lor pot fi greșite. Deschide-l într-un program de calcul tabelar și salvează-l.</translation>
    </message>
    <message>
        <source>The file is not Unicode, and its letters fit two code pages.</source>
        <translation>Fișierul nu este Unicode, iar literele lui se potrivesc cu două codificări.</translation>
    </message>
    <message>
        <source>A sheet holds only scores, so its games come back finished, and without chips, cards or notes.</source>
        <translation>Un tabel conține doar scoruri, așa că jocurile lui revin încheiate și fără fise, cărți sau notițe.</translation>
    </message>
    <message>
        <source>is only for games whose cards Remi counts. Leave it out, or change the scoring.</source>
        <translation>este doar pentru jocurile în care Remi numără cărțile. Omite-l sau schimbă modul de punctare.</translation>
    </message>
    <message>
        <source>Reported</source>
        <translation>Gata</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>Joacă</translation>
    </message>
    <message>
        <source>Melded cards</source>
        <translation>Cărți etalate</translation>
    </message>
    <message>
        <source>A blank joker scores as its card.</source>
        <translation>Necompletat, jokerul valorează cât cartea înlocuită.</translation>
    </message>
    <message>
        <source>Contract</source>
        <translation>Contract</translation>
    </message>
    <message>
        <source>3 is a set, 4 a run</source>
        <translation>3 e terță, 4 e suită</translation>
    </message>
    <message>
        <source>The file dialog cannot be shown. %1</source>
        <translation>Dialogul pentru fișiere nu poate fi afișat. %1</translation>
    </message>
    <message>
        <source>Import which file?</source>
        <translation>Ce fișier imporți?</translation>
    </message>
    <message>
        <source>Restore which backup?</source>
        <translation>Ce copie restaurezi?</translation>
    </message>
    <message>
        <source>Add which rules file?</source>
        <translation>Ce fișier de reguli adaugi?</translation>
    </message>
    <message>
        <source>The browser could not pass the file on: %1</source>
        <translation>Browserul nu a putut transmite fișierul: %1</translation>
    </message>
    <message>
        <source>Not saved: the browser has no room left for Remi. Free some space on this device, and try again.</source>
        <translation>Nu s-a salvat: browserul nu mai are loc pentru Remi. Eliberează spațiu pe dispozitiv și încearcă din nou.</translation>
    </message>
    <message>
        <source>Not saved: Remi has been used in another tab. Load this page again.</source>
        <translation>Nu s-a salvat: Remi a fost folosit în altă filă. Reîncarcă pagina.</translation>
    </message>
    <message>
        <source>Not saved: the browser could not store it. %1</source>
        <translation>Nu s-a salvat: browserul nu a putut stoca datele. %1</translation>
    </message>
    <message>
        <source>The browser did not let Remi read what you copied.</source>
        <translation>Browserul nu a lăsat Remi să citească ce ai copiat.</translation>
    </message>
    <message numerus="yes">
        <source>Back up %n new game(s)</source>
        <translation>
            <numerusform>Fă o copie pentru %n joc nou</numerusform>
            <numerusform>Fă o copie pentru %n jocuri noi</numerusform>
            <numerusform>Fă o copie pentru %n de jocuri noi</numerusform>
        </translation>
    </message>
    <message>
        <source>Your scores are in this browser, which has promised to keep them. Clearing its data deletes them.</source>
        <translation>Scorurile sunt în acest browser, care a promis să le păstreze. Se șterg dacă îi ștergi datele.</translation>
    </message>
    <message>
        <source>Your scores are in this browser, which has not promised to keep them. Add Remi to the home screen, and back up now and then.</source>
        <translation>Scorurile sunt în acest browser, care nu a promis să le păstreze. Adaugă Remi pe ecranul principal și fă din când în când o copie.</translation>
    </message>
    <message>
        <source>Save the old games</source>
        <translation>Salvează jocurile vechi</translation>
    </message>
</context>
<context>
    <name>Verdict</name>
    <message>
        <source>Game</source>
        <translation>Joc</translation>
    </message>
    <message>
        <source>Is this a meld?</source>
        <translation>E o formație?</translation>
    </message>
    <message>
        <source>Can I lay down?</source>
        <translation>Pot etala?</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Rundă</translation>
    </message>
</context>
<context>
    <name>WallInvitation</name>
    <message>
        <source>Scan to find your table, and to send your own score.</source>
        <translation>Scanează ca să-ți găsești masa și să-ți trimiți scorul.</translation>
    </message>
</context>
<context>
    <name>WallPage</name>
    <message>
        <source>Close</source>
        <translation>Închide</translation>
    </message>
</context>
<context>
    <name>WallSeats</name>
    <message>
        <source>Find your seat: table · seat</source>
        <translation>Găsește-ți locul: masă · loc</translation>
    </message>
</context>
<context>
    <name>WallView</name>
    <message>
        <source>Standings</source>
        <translation>Clasament</translation>
    </message>
    <message>
        <source>Table · Chips</source>
        <translation>Masă · Fise</translation>
    </message>
</context>
<context>
    <name>WhoWentOut</name>
    <message>
        <source>Who went out?</source>
        <translation>Cine a închis?</translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation>Nimeni</translation>
    </message>
    <message>
        <source>%1 went out</source>
        <translation>%1 a închis</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Golește</translation>
    </message>
    <message>
        <source>Go on typing</source>
        <translation>Scrie în continuare</translation>
    </message>
    <message>
        <source>Enter the scores</source>
        <translation>Scrie scorurile</translation>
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
        <translation>Revanșă</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>Grafic</translation>
    </message>
    <message>
        <source>The top line leads</source>
        <translation>Linia de sus conduce</translation>
    </message>
    <message>
        <source>The chart begins with the first round.</source>
        <translation>Graficul începe cu prima rundă.</translation>
    </message>
</context>
</TS>
