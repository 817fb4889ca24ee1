import QtQuick
import QtQuick.Templates as T
import Remi
import Remi.ViewModels

// Has a page for each model in the navigator. A page is made when it first comes on top, and then kept as it was left.
T.StackView {
    id: stack

    required property Application app
    // How many models at the bottom have no page yet. Remi may start in a game, and home is then loaded on the way back.
    property int unmade: 0

    function fileOf(page: int): string {
        switch (page) {
        case Page.Home: return "../play/HomePage.qml";
        case Page.NewGame: return "../play/NewGamePage.qml";
        case Page.Game: return "../game/GamePage.qml";
        case Page.NewTournament: return "../tournament/NewTournamentPage.qml";
        case Page.Tournament: return "../tournament/TournamentPage.qml";
        case Page.Referee: return "../cards/RefereePage.qml";
        case Page.RuleSets: return "../rules/RuleSetsPage.qml";
        case Page.Rules: return "../rules/RulesPage.qml";
        case Page.RulesEditor: return "../rules/RulesEditorPage.qml";
        case Page.History: return "../history/HistoryPage.qml";
        case Page.PaperGame: return "../history/PaperGamePage.qml";
        case Page.League: return "../league/LeaguePage.qml";
        case Page.Player: return "../players/PlayerPage.qml";
        case Page.Money: return "../money/MoneyPage.qml";
        case Page.Settle: return "../money/SettlePage.qml";
        case Page.Receive: return "../devices/ReceivePage.qml";
        case Page.Arrival: return "../devices/ArrivalPage.qml";
        case Page.CaughtUp: return "../devices/CaughtUpPage.qml";
        case Page.Import: return "../files/ImportPage.qml";
        case Page.Share: return "../sharing/SharePage.qml";
        case Page.Settings: return "../settings/SettingsPage.qml";
        }
        return "";
    }

    function follow(kept: int): void {
        const navigator = app.navigator;
        const stay = Math.max(0, kept - unmade);
        if (kept === 0)
            clear();
        if (!navigator.current)
            push("FaultPage.qml", { "app": app }, T.StackView.Immediate);
        else if (kept === navigator.depth && stay > 0)
            pop(T.StackView.Immediate);
        else if (depth > stay)
            replace(fileOf(navigator.current.page), { "model": navigator.current }, T.StackView.Immediate);
        else
            push(fileOf(navigator.current.page), { "model": navigator.current }, T.StackView.Immediate);
        unmade = Math.max(0, navigator.depth - depth);
    }

    // A StackView that has no transition at all never deletes the pages that leave it.
    popExit: Transition {}

    Connections {
        target: stack.app.navigator

        function onMoved(kept: int): void {
            stack.follow(kept);
            arrival.restart();
        }
    }
    NumberAnimation {
        id: arrival
        target: stack
        property: "opacity"
        from: 0.4
        to: 1
        duration: Theme.motion
    }
}
