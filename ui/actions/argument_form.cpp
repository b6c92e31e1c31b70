#include "ui/actions/argument_form.h"

#include "app/connector/tool_call.h"
#include "app/present/wording.h"
#include "app/text/config_text.h"
#include "ui/widgets/widgets.h"

#include <QComboBox>
#include <QFormLayout>
#include <QJsonArray>
#include <QJsonDocument>
#include <QLineEdit>

using namespace Qt::StringLiterals;
using app::Wording;

namespace ui {

namespace {

QString spelledValue(const QJsonValue &value)
{
    return Wording::shortened(value.isString()
                                  ? value.toString()
                                  : QString::fromUtf8(app::ConfigText::compactJson(value)),
                              200);
}

} // namespace

ArgumentForm::ArgumentForm(const QJsonObject &tool)
    : m_others(new QLineEdit)
{
    const QJsonValue schema = tool[u"inputSchema"];
    const QJsonObject properties = schema[u"properties"].toObject();
    const QJsonArray required = schema[u"required"].toArray();
    QStringList names = properties.keys().mid(0, 100);
    std::stable_partition(names.begin(), names.end(),
                          [&required](const QString &name) { return required.contains(name); });

    auto *form = new QFormLayout(this);
    form->setContentsMargins(0, 0, 8, 0);
    form->setRowWrapPolicy(QFormLayout::WrapAllRows);
    form->addRow((new Label(Wording::shortened(tool[u"description"].toString().simplified(), 1000),
                            Tone::Muted))
                     ->wrapped());
    for (const QString &name : std::as_const(names)) {
        const QString shown = Wording::shortened(name, 40);
        QWidget *field = addField(name, properties[name].toObject());
        field->setAccessibleName(shown);
        field->setToolTip(plainToolTip(
            Wording::shortened(properties[name][u"description"].toString().simplified(), 1000)));
        form->addRow(required.contains(name) ? (new Label(tr("%1 (required)").arg(shown)))->strong()
                                             : new Label(shown),
                     field);
    }
    m_others->setAccessibleName(names.isEmpty() ? tr("Arguments, as JSON")
                                                : tr("Other arguments, as JSON"));
    if (const QJsonValue example = schema[u"examples"][0]; names.isEmpty() && example.isObject())
        m_others->setPlaceholderText(spelledValue(example));
    form->addRow(m_others->accessibleName(), m_others);
}

QWidget *ArgumentForm::addField(const QString &name, const QJsonObject &schema)
{
    Field &field = m_fields.emplace_back(Field{name, schema[u"type"] == "string"_L1});
    const QString usual = schema.contains(u"default")
                              ? tr("Default: %1").arg(spelledValue(schema[u"default"]))
                              : QString();
    const QJsonArray choices = schema.contains(u"const")         ? QJsonArray{schema[u"const"]}
                               : schema[u"type"] == "boolean"_L1 ? QJsonArray{true, false}
                                                                 : schema[u"enum"].toArray();
    if (choices.isEmpty()) {
        field.line = new QLineEdit;
        const QString purpose =
            Wording::shortened(schema[u"description"].toString().simplified(), 200);
        field.line->setPlaceholderText(!usual.isEmpty()                ? usual
                                       : schema[u"type"] == "array"_L1 ? uR"(["…", "…"])"_s
                                                                       : purpose);
        return field.line;
    }
    field.choice = new QComboBox;
    field.choice->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    field.choice->addItem(usual);
    for (const QJsonValue choice : choices)
        field.choice->addItem(spelledValue(choice), QVariant(choice));
    return field.choice;
}

bridge::Result<QJsonObject> ArgumentForm::arguments() const
{
    bridge::Result<QJsonObject> all = app::ToolCall::parseArguments(m_others->text());
    for (const auto &[name, isText, line, choice] : m_fields) {
        if (!all || (choice ? choice->currentIndex() == 0 : line->text().isEmpty()))
            continue;
        // What is no JSON is sent as text, and REA then says what it wanted.
        const QJsonArray typed =
            line && !isText ? QJsonDocument::fromJson('[' + line->text().toUtf8() + ']').array()
                            : QJsonArray();
        all->insert(name, choice              ? choice->currentData().toJsonValue()
                          : typed.size() == 1 ? typed.first()
                                              : line->text());
    }
    return all;
}

} // namespace ui
