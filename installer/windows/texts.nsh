# The installer's own sentences. All but the English ones are model-translated.
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE German
!insertmacro MUI_LANGUAGE Japanese
!insertmacro MUI_LANGUAGE SimpChinese

!macro Text name english german japanese chinese
    LangString ${name} ${LANG_ENGLISH} "${english}"
    LangString ${name} ${LANG_GERMAN} "${german}"
    LangString ${name} ${LANG_JAPANESE} "${japanese}"
    LangString ${name} ${LANG_SIMPCHINESE} "${chinese}"
!macroend

!insertmacro Text Welcome \
    "REA Bridge is installed for you alone, and needs no administrator. If it is running, its sessions go on." \
    "REA Bridge wird nur für Sie installiert und braucht keine Administratorrechte. Falls es läuft, laufen seine Sitzungen weiter." \
    "REA Bridge は現在のユーザーにのみインストールされ、管理者権限は不要です。実行中の場合、セッションはそのまま続きます。" \
    "REA Bridge 仅为当前用户安装，不需要管理员权限。如果它正在运行，其会话不会中断。"
!insertmacro Text AddToPath \
    "Add the command rea-bridge to PATH" \
    "Den Befehl rea-bridge zu PATH hinzufügen" \
    "rea-bridge コマンドを PATH に追加する" \
    "将 rea-bridge 命令添加到 PATH"
!insertmacro Text Finished \
    "REA Bridge is in the Start menu. At its first start, it helps you to get REA and to connect your clients.$\r$\n$\r$\nIf an earlier version is running, quit it when it suits you, and start it again." \
    "REA Bridge steht im Startmenü. Beim ersten Start hilft es Ihnen, REA zu installieren und Ihre Clients zu verbinden.$\r$\n$\r$\nFalls eine frühere Version läuft, beenden Sie sie bei Gelegenheit und starten Sie neu." \
    "REA Bridge はスタート メニューにあります。初回起動時に、REA の入手とクライアントの接続を案内します。$\r$\n$\r$\n以前のバージョンが実行中の場合は、都合のよいときに終了して起動し直してください。" \
    "REA Bridge 已在“开始”菜单中。首次启动时，它会帮助你获取 REA 并连接客户端。$\r$\n$\r$\n如果旧版本正在运行，请在方便时退出并重新启动。"
!insertmacro Text Remove \
    "Stop and remove REA Bridge" \
    "REA Bridge beenden und entfernen" \
    "REA Bridge を停止して削除する" \
    "停止并删除 REA Bridge"
!insertmacro Text UndoSetup \
    "Undo the set-up of my MCP clients" \
    "Die Einrichtung meiner MCP-Clients rückgängig machen" \
    "MCP クライアントの設定を元に戻す" \
    "撤销对 MCP 客户端的设置"
!insertmacro Text RemovalNote \
    "Running sessions end. Your settings, cases and journal are kept. Undoing the set-up takes the bridge out of your clients, and switches their own REA on again." \
    "Laufende Sitzungen enden. Einstellungen, Fälle und Journal bleiben erhalten. Das Rückgängigmachen entfernt die Bridge aus Ihren Clients und schaltet deren eigenes REA wieder ein." \
    "実行中のセッションは終了します。設定、ケース、ジャーナルは残ります。設定を元に戻すと、クライアントからブリッジが外れ、クライアント自身の REA が再び有効になります。" \
    "正在运行的会话将结束。设置、案件和调用记录会保留。撤销设置会从客户端中移除桥接，并重新启用客户端自己的 REA。"
!insertmacro Text UndoFailed \
    "Not all of the set-up could be undone. The details say why. Remove REA Bridge anyway?" \
    "Die Einrichtung ließ sich nicht ganz rückgängig machen. Die Details nennen den Grund. REA Bridge trotzdem entfernen?" \
    "設定の一部を元に戻せませんでした。理由は詳細に表示されています。それでも REA Bridge を削除しますか?" \
    "部分设置无法撤销，原因见详细信息。仍要删除 REA Bridge 吗？"
