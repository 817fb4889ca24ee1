<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>NewGamePage</name>
    <message numerus="yes">
        <source>Start with %n player(s)</source>
        <translation>
            <numerusform>Start with %n player</numerusform>
            <numerusform>Start with %n players</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>NewTournamentPage</name>
    <message numerus="yes">
        <source>Start with %n player(s)</source>
        <translation>
            <numerusform>Start with %n player</numerusform>
            <numerusform>Start with %n players</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Tr</name>
    <message numerus="yes">
        <source>%n point(s) in hand.</source>
        <translation>
            <numerusform>%n point in hand.</numerusform>
            <numerusform>%n points in hand.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Wrote %n game(s) to %1.</source>
        <translation>
            <numerusform>Wrote %n game to %1.</numerusform>
            <numerusform>Wrote %n games to %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 and %n more</source>
        <translation>
            <numerusform>%1 and %n more</numerusform>
            <numerusform>%1 and %n more</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 point(s)</source>
        <translation>
            <numerusform>%1 point</numerusform>
            <numerusform>%1 points</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n round(s)</source>
        <translation>
            <numerusform>%n round</numerusform>
            <numerusform>%n rounds</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n player(s)</source>
        <translation>
            <numerusform>%n player</numerusform>
            <numerusform>%n players</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n point(s) × %1</source>
        <translation>
            <numerusform>%n point × %1</numerusform>
            <numerusform>%n points × %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>split %n ways</source>
        <translation>
            <numerusform>split %n ways</numerusform>
            <numerusform>split %n ways</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The game lasts %n round(s).</source>
        <translation>
            <numerusform>The game lasts %n round.</numerusform>
            <numerusform>The game lasts %n rounds.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pack(s)</source>
        <translation>
            <numerusform>%n pack</numerusform>
            <numerusform>%n packs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n joker(s)</source>
        <translation>
            <numerusform>%n joker</numerusform>
            <numerusform>%n jokers</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) each</source>
        <translation>
            <numerusform>%n card each</numerusform>
            <numerusform>%n cards each</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n table(s) reported</source>
        <translation>
            <numerusform>%1 of %n table reported</numerusform>
            <numerusform>%1 of %n tables reported</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The sheet has no rows for %n game(s) in which no round was played.</source>
        <translation>
            <numerusform>The sheet has no rows for %n game in which no round was played.</numerusform>
            <numerusform>The sheet has no rows for %n games in which no round was played.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>And %n more.</source>
        <translation>
            <numerusform>And %n more.</numerusform>
            <numerusform>And %n more.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n new game(s)</source>
        <translation>
            <numerusform>%n new game</numerusform>
            <numerusform>%n new games</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Remi has %n game(s) of the file already.</source>
        <translation>
            <numerusform>Remi has %n game of the file already.</numerusform>
            <numerusform>Remi has %n games of the file already.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Removed %n game(s).</source>
        <translation>
            <numerusform>Removed %n game.</numerusform>
            <numerusform>Removed %n games.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Kept %n game(s) that had been changed since.</source>
        <translation>
            <numerusform>Kept %n game that had been changed since.</numerusform>
            <numerusform>Kept %n games that had been changed since.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Yes, in %n way(s).</source>
        <translation>
            <numerusform>Yes, in %n way.</numerusform>
            <numerusform>Yes, in %n ways.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Yes, with %n point(s) left in hand.</source>
        <translation>
            <numerusform>Yes, with %n point left in hand.</numerusform>
            <numerusform>Yes, with %n points left in hand.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The referee takes %n card(s) at most.</source>
        <translation>
            <numerusform>The referee takes %n card at most.</numerusform>
            <numerusform>The referee takes %n cards at most.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, %n game(s)</source>
        <translation>
            <numerusform>%1, %n game</numerusform>
            <numerusform>%1, %n games</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Imported %n game(s).</source>
        <translation>
            <numerusform>Imported %n game.</numerusform>
            <numerusform>Imported %n games.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 takes %n player(s) at most.</source>
        <translation>
            <numerusform>%1 takes %n player at most.</numerusform>
            <numerusform>%1 takes %n players at most.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s)</source>
        <translation>
            <numerusform>%n game</numerusform>
            <numerusform>%n games</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n contract(s)</source>
        <translation>
            <numerusform>%n contract</numerusform>
            <numerusform>%n contracts</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n phone(s)</source>
        <translation>
            <numerusform>%n phone</numerusform>
            <numerusform>%n phones</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A tournament takes %n player(s) at most.</source>
        <translation>
            <numerusform>A tournament takes %n player at most.</numerusform>
            <numerusform>A tournament takes %n players at most.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>See the tables and the standings for %n more</source>
        <translation>
            <numerusform>See the tables and the standings for %n more</numerusform>
            <numerusform>See the tables and the standings for %n more</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>can hold %n item(s) at most.</source>
        <translation>
            <numerusform>can hold %n item at most.</numerusform>
            <numerusform>can hold %n items at most.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 chip(s)</source>
        <translation>
            <numerusform>%1 chip</numerusform>
            <numerusform>%1 chips</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This game has only %n joker(s).</source>
        <translation>
            <numerusform>This game has only %n joker.</numerusform>
            <numerusform>This game has only %n jokers.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n set(s)</source>
        <translation>
            <numerusform>%n set</numerusform>
            <numerusform>%n sets</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n run(s)</source>
        <translation>
            <numerusform>%n run</numerusform>
            <numerusform>%n runs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The contract takes %n card(s), and the hand has %1.</source>
        <translation>
            <numerusform>The contract takes %n card, and the hand has %1.</numerusform>
            <numerusform>The contract takes %n cards, and the hand has %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A run needs at least %n card(s).</source>
        <translation>
            <numerusform>A run needs at least %n card.</numerusform>
            <numerusform>A run needs at least %n cards.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Only %1? %n card(s) are worth %2 or more.</source>
        <translation>
            <numerusform>Only %1? %n card are worth %2 or more.</numerusform>
            <numerusform>Only %1? %n cards are worth %2 or more.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A note can have %n character(s) at most.</source>
        <translation>
            <numerusform>A note can have %n character at most.</numerusform>
            <numerusform>A note can have %n characters at most.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 always lasts %n round(s), so it has no other format.</source>
        <translation>
            <numerusform>%1 always lasts %n round, so it has no other format.</numerusform>
            <numerusform>%1 always lasts %n rounds, so it has no other format.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>a set can have %n card(s) at most.</source>
        <translation>
            <numerusform>a set can have %n card at most.</numerusform>
            <numerusform>a set can have %n cards at most.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>must say which cards %n player(s) use.</source>
        <translation>
            <numerusform>must say which cards %n player use.</numerusform>
            <numerusform>must say which cards %n players use.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A field holds %n card(s) at most.</source>
        <translation>
            <numerusform>A field holds %n card at most.</numerusform>
            <numerusform>A field holds %n cards at most.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Back up %n new game(s)</source>
        <translation>
            <numerusform>Back up %n new game</numerusform>
            <numerusform>Back up %n new games</numerusform>
        </translation>
    </message>
</context>
</TS>
