pragma ComponentBehavior: Bound

import QtQuick
import Remi

// Shows cards side by side, as large as they fit. An empty code leaves a gap between two melds.
Item {
    id: cards

    required property list<string> codes
    property int largest: 28
    property color edge: "transparent"
    readonly property int cardWidth: Math.max(8, Math.min(largest, (width + 2) / Math.max(1, slots()) - 2))

    function slots(): real {
        let count = 0;
        for (let index = 0; index < codes.length; ++index)
            count += codes[index] === "" ? 0.35 : 1;
        return count;
    }

    implicitWidth: slots() * (largest + 2)
    implicitHeight: Math.round(largest * 1.5)

    Row {
        anchors.verticalCenter: parent.verticalCenter
        spacing: 2

        Repeater {
            model: cards.codes.length
            delegate: PlayingCard {
                required property int index

                code: cards.codes[index] ?? ""
                width: code === "" ? Math.floor(cards.cardWidth * 0.35) - 2 : cards.cardWidth
                opacity: code === "" ? 0 : 1
                border.width: cards.edge.a > 0 ? 1 : 0
                border.color: cards.edge
            }
        }
    }
}
