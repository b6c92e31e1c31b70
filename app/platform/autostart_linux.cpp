#include "app/platform/autostart.h"

#include "app/platform/files.h"

#include <QRegularExpression>
#include <QStandardPaths>

using namespace Qt::StringLiterals;

namespace app {
namespace {

QString autostartEntry()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation)
           + "/autostart/rea-bridge.desktop"_L1;
}

/// The Desktop Entry specification quotes an argument first, and then escapes the whole value.
QString execWord(QString word)
{
    static const QRegularExpression special(uR"((["`$\\]))"_s);
    word.replace(special, uR"(\\1)"_s).replace(u'%', "%%"_L1);
    return u'"' + word.replace(u'\\', R"(\\)"_L1).replace(u'\n', R"(\n)"_L1) + u'"';
}

} // namespace

bool Autostart::isEnabled() const
{
    // Desktops switch an entry off in these two ways, and leave the file.
    static const QRegularExpression off(
        uR"(^\h*(Hidden\h*=\h*true|X-GNOME-Autostart-enabled\h*=\h*false)\s*$)"_s,
        QRegularExpression::MultilineOption);
    const auto text = readTextFile(autostartEntry()).value_or(std::nullopt);
    return text && !QString::fromUtf8(*text).contains(off);
}

bridge::Result<> Autostart::setEnabled(bool enabled) const
{
    if (!enabled)
        return removeFile(autostartEntry());
    QStringList words = m_command;
    std::transform(words.begin(), words.end(), words.begin(), execWord);
    return writePrivateFile(autostartEntry(), "[Desktop Entry]\nType=Application\nName=REA Bridge\n"
                                              "Icon=rea-bridge\nTerminal=false\nExec="
                                                  + words.join(u' ').toUtf8() + '\n');
}

} // namespace app
