#pragma once

#include "bridge/base/text.h"

#include <QMap>

#include <mutex>

namespace app {

/// What a case has lost, until a client has been told. Each loss is a small file in the case's
/// state folder. An empty file counts too, because that can be made on a disk that is full.
///
/// One more empty file exists while Evidence is on its way to the disk. A host that finds it there
/// knows that the last one ended with something unsaved.
class LossNotes
{
    DECLARE_TR_TEXT(app::LossNotes)

public:
    /// The losses, by the names of their files.
    using Losses = QMap<QString, bridge::Text>;

    explicit LossNotes(QString folder)
        : m_folder(std::move(folder))
    {
    }

    /// Reads the losses in a folder that no host is using. It blocks.
    static Losses read(const QString &folder);

    // Any thread may call these, and they don't block.

    Losses untold() const;
    void add(const bridge::Text &loss);
    void forget(const QStringList &names);

    // These block, and one thread at a time may call them.

    /// Takes over the losses that earlier hosts have left.
    void load();
    /// Makes the files say what is true now.
    void writeOut(bool hasUnsaved);

private:
    const QString m_folder;
    mutable std::mutex m_mutex;
    Losses m_untold; ///< The mutex guards only this.
    QStringList m_written;
    bool m_isMarked = false;
};

} // namespace app
