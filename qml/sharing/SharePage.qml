pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Remi
import Remi.ViewModels

PageFrame {
    id: page

    required property ShareModel model

    pageModel: model
    title: qsTr("Share with phones")
    subtitle: model.subtitle

    PageScroll {
        DoubtNote {
            text: page.model.unreachable ? qsTr("No phone can reach this address. Join the Wi-Fi that the phones are on, or start a hotspot.") : ""
        }
        QrCode {
            url: page.model.url
            Layout.fillWidth: true
            Layout.preferredHeight: Math.max(168, Math.min(296, page.height * 0.42))
        }
        Paragraph {
            text: qsTr("Scan it with the camera of a phone on the same network.")
            horizontalAlignment: Text.AlignHCenter
            font.weight: Font.Medium
        }
        Tappable {
            objectName: "url"
            text: page.model.url
            fill: Theme.surface
            edge: Theme.line
            padding: 8
            Layout.fillWidth: true
            Accessible.name: qsTr("Copy the address %1").arg(page.model.url)
            onActivated: page.model.copyUrl()

            contentItem: Paragraph {
                text: page.model.url
                wrapMode: Text.WrapAnywhere
                horizontalAlignment: Text.AlignHCenter
                font.pixelSize: Theme.small
                Accessible.ignored: true
            }
        }
        Choice {
            objectName: "address"
            visible: options.length > 0
            options: page.model.addresses
            current: page.model.address
            onChosen: index => page.model.address = index
        }
        AppSwitch {
            objectName: "savesItself"
            text: qsTr("Save a round by itself once everyone has sent theirs")
            on: page.model.savesItself
            Layout.fillWidth: true
            onActivated: page.model.savesItself = !on
        }
        SectionLabel {
            text: page.model.phones.count > 0 ? qsTr("On their own phones") : qsTr("No phone has taken a seat yet")
            Layout.fillWidth: true
        }
        Repeater {
            model: page.model.phones
            delegate: HBox {
                id: holder

                required property playerRow row

                spacing: 8
                Layout.leftMargin: 4

                Disc {
                    initial: holder.row.initial
                    colour: holder.row.colour
                }
                AppLabel {
                    text: holder.row.name
                    Layout.fillWidth: true
                }
                AppButton {
                    objectName: "free:" + holder.row.name
                    kind: AppButton.Plain
                    text: qsTr("Free the seat")
                    guarded: true
                    Accessible.name: qsTr("Free the seat of %1").arg(holder.row.name)
                    onActivated: page.model.freeSeat(holder.row.seat)
                }
            }
        }
        Paragraph {
            text: qsTr("Anyone with the address can watch and take a free seat. It is not encrypted, so use a network that you trust.")
            color: Theme.inkMuted
            font.pixelSize: Theme.small
            padding: 4
        }
    }
    HBox {
        spacing: 0
        Layout.fillHeight: false

        MainButton {
            objectName: "stopSharing"
            kind: AppButton.Tonal
            text: qsTr("Stop sharing")
            Layout.preferredWidth: 3
            Layout.rightMargin: 4
            onActivated: page.model.stop()
        }
        MainButton {
            objectName: "done"
            text: qsTr("Done")
            Layout.preferredWidth: 2
            Layout.leftMargin: 4
            onActivated: page.model.back()
        }
    }
}
