#pragma once

#include "app/install/archive_installer.h"
#include "app/install/ghidra_status.h"

namespace app {

/// Installs the Ghidra that the installed REA wants, and tells REA where it is.
class GhidraInstaller : public ArchiveInstaller
{
    Q_OBJECT
    DECLARE_TR_TEXT(app::GhidraInstaller)

public:
    GhidraInstaller(Source source, const Paths &paths, const SettingsStore &store,
                    QObject *parent = nullptr);

    /// Turns off the warning that a JDK is missing. Call it when the JDK's installer runs next.
    void skipJdkWarning() { m_warnsOfJdk = false; }

protected:
    void choose() override;
    void tryOut(const QString &folder) override;

private:
    void chooseRelease();
    bridge::Text objectionTo(const QString &version) const;

    GhidraStatus m_status;
    bool m_warnsOfJdk = true;
};

} // namespace app
