import QtQuick
import Remi
import Remi.ViewModels

// One of the importer's questions, with its answers.
VBox {
    id: question

    required property importQuestion row
    required property ImportModel preview

    spacing: 8

    Paragraph {
        text: question.row.question
        font.weight: Font.DemiBold
    }
    Choice {
        namePrefix: question.row.key
        options: question.row.options
        current: question.row.answer
        onChosen: index => question.preview.answer(question.row.key, index)
    }
}
