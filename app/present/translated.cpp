#include "app/present/translated.h"

#include <QCoreApplication>

namespace app {

QString translated(const bridge::Text &text)
{
    return text.render([](const char *context, const char *pattern) {
        return QCoreApplication::translate(context, pattern);
    });
}

} // namespace app
