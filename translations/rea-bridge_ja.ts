<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja" sourcelanguage="en">
<context>
    <name>app::Autostart</name>
    <message>
        <source>Can&apos;t remove %1: %2</source>
        <translation>%1 を削除できません: %2</translation>
    </message>
</context>
<context>
    <name>app::ClientSetup</name>
    <message>
        <source>%1 speaks only stdio, so it takes only the connector.</source>
        <translation>%1 は stdio のみに対応しているため、コネクターしか使えません。</translation>
    </message>
    <message>
        <source>%1 needs the token itself, which only a running host has.</source>
        <translation>%1 にはトークンそのものが必要ですが、実行中のホストからしか取得できません。</translation>
    </message>
    <message>
        <source>%1, %2. The file was left as it is.</source>
        <translation>%1、%2。ファイルは変更していません。</translation>
    </message>
</context>
<context>
    <name>app::ConfigText</name>
    <message>
        <source>not UTF-8 text</source>
        <translation>UTF-8 のテキストではありません</translation>
    </message>
    <message>
        <source>%1 can&apos;t be changed safely the way it is written; edit it by hand</source>
        <translation>%1 はこの書き方では安全に変更できません。直接編集してください</translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation>%1 行目: %2</translation>
    </message>
    <message>
        <source>not valid JSON</source>
        <translation>有効な JSON ではありません</translation>
    </message>
    <message>
        <source>a JSON object was expected</source>
        <translation>JSON オブジェクトが必要です</translation>
    </message>
    <message>
        <source>an inline table can&apos;t be changed here; edit it by hand</source>
        <translation>インラインテーブルはここでは変更できません。直接編集してください</translation>
    </message>
</context>
<context>
    <name>app::ConnectionTest</name>
    <message>
        <source>The bridge isn&apos;t listening. Start it first.</source>
        <translation>ブリッジは待ち受けていません。先に開始してください。</translation>
    </message>
    <message>
        <source>%1 %2 answered in %3 s, with protocol %4.</source>
        <translation>%1 %2 が %3 秒で応答しました（プロトコル %4）。</translation>
    </message>
    <message>
        <source>REA didn&apos;t start. The ended session on the Sessions page says why.</source>
        <translation>REA が起動しませんでした。理由は「セッション」ページの終了したセッションにあります。</translation>
    </message>
    <message>
        <source>Every slot is in use. End a session, or allow more at once.</source>
        <translation>空き枠がありません。セッションを終了するか、同時セッション数を増やしてください。</translation>
    </message>
    <message>
        <source>It failed: %1</source>
        <translation>失敗しました: %1</translation>
    </message>
</context>
<context>
    <name>app::FileChange</name>
    <message>
        <source>%1 changed in the meantime, so it was left alone. Try again.</source>
        <translation>%1 はその間に変更されたため、手を加えていません。もう一度お試しください。</translation>
    </message>
    <message>
        <source>Can&apos;t write %1: %2</source>
        <translation>%1 に書き込めません: %2</translation>
    </message>
</context>
<context>
    <name>app::Health</name>
    <message>
        <source>Listener</source>
        <translation>待ち受け</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>設定</translation>
    </message>
    <message>
        <source>Correct the setting.</source>
        <translation>設定を修正してください。</translation>
    </message>
    <message>
        <source>Choose another port or address, or stop the program that holds it.</source>
        <translation>別のポートかアドレスを選ぶか、使用中のプログラムを終了してください。</translation>
    </message>
    <message>
        <source>Mend the file in an editor, and try again.</source>
        <translation>エディターでファイルを修正してから、もう一度お試しください。</translation>
    </message>
    <message>
        <source>Correct the variable and restart REA Bridge, or do without it.</source>
        <translation>変数を修正して REA Bridge を再起動するか、この変数を無視してください。</translation>
    </message>
    <message>
        <source>The bridge is stopped, so no client can connect.</source>
        <translation>ブリッジが停止しているため、クライアントは接続できません。</translation>
    </message>
    <message>
        <source>Listening at %1</source>
        <translation>%1 で待ち受け中</translation>
    </message>
    <message>
        <source>Other machines can reach it, and its traffic isn&apos;t encrypted. Use 127.0.0.1 unless you mean that.</source>
        <translation>他のマシンから到達でき、通信は暗号化されません。意図したものでなければ 127.0.0.1 を使ってください。</translation>
    </message>
    <message>
        <source>Token</source>
        <translation>トークン</translation>
    </message>
    <message>
        <source>Looking…</source>
        <translation>検索中…</translation>
    </message>
    <message>
        <source>Version %1, at %2</source>
        <translation>バージョン %1（%2）</translation>
    </message>
    <message>
        <source>No session can start.</source>
        <translation>セッションを開始できません。</translation>
    </message>
    <message>
        <source>Install Node.js 22.19 or later, from nodejs.org or your version manager.</source>
        <translation>nodejs.org またはバージョン管理ツールから Node.js 22.19 以降をインストールしてください。</translation>
    </message>
    <message>
        <source>Not needed to start this command.</source>
        <translation>このコマンドの起動には不要です。</translation>
    </message>
    <message>
        <source>Not found.</source>
        <translation>見つかりません。</translation>
    </message>
    <message>
        <source>Slots</source>
        <translation>セッション枠</translation>
    </message>
    <message>
        <source>%1 of %2 in use</source>
        <translation>%2 枠中 %1 枠を使用中</translation>
    </message>
    <message>
        <source>Another client may be refused. End a session, or allow more at once.</source>
        <translation>次のクライアントは拒否される可能性があります。セッションを終了するか、同時セッション数を増やしてください。</translation>
    </message>
</context>
<context>
    <name>app::Host</name>
    <message>
        <source>The host is stopping.</source>
        <translation>ホストは終了処理中です。</translation>
    </message>
    <message>
        <source>REA can&apos;t be looked for until the settings are valid.</source>
        <translation>設定が有効になるまで REA を検索できません。</translation>
    </message>
</context>
<context>
    <name>app::HostLock</name>
    <message>
        <source>REA Bridge is already running (pid %1). To stop it: rea-bridge stop</source>
        <translation>REA Bridge はすでに実行中です（PID %1）。停止するには: rea-bridge stop</translation>
    </message>
    <message>
        <source>Can&apos;t create the lock file %1.</source>
        <translation>ロックファイル %1 を作成できません。</translation>
    </message>
</context>
<context>
    <name>app::NoticePolicy</name>
    <message>
        <source>The bridge can&apos;t start as it is set up</source>
        <translation>現在の設定ではブリッジを開始できません</translation>
    </message>
    <message>
        <source>The token can&apos;t be stored</source>
        <translation>トークンを保存できません</translation>
    </message>
    <message>
        <source>A temporary one is in use, which your clients don&apos;t have. The Health page can fix it.</source>
        <translation>クライアントが知らない一時トークンを使用中です。「状態」ページで解決できます。</translation>
    </message>
    <message>
        <source>Session limit reached</source>
        <translation>セッション数が上限に達しました</translation>
    </message>
    <message>
        <source>A client keeps being refused</source>
        <translation>クライアントが繰り返し拒否されています</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>REA didn&apos;t start</source>
        <translation>REA が起動しませんでした</translation>
    </message>
    <message>
        <source>A session was lost</source>
        <translation>セッションが失われました</translation>
    </message>
    <message>
        <source>A session was reclaimed</source>
        <translation>セッションが回収されました</translation>
    </message>
    <message>
        <source>%1 had left, and its slot was needed. Its analysis is gone.</source>
        <translation>%1 は切断されており、その枠が必要になりました。解析結果は失われました。</translation>
    </message>
    <message>
        <source>A session is about to time out</source>
        <translation>セッションがまもなくタイムアウトします</translation>
    </message>
    <message>
        <source>%1 loses its analysis in %2, unless you keep it alive.</source>
        <translation>維持しない場合、%1 の解析結果は %2後に失われます。</translation>
    </message>
    <message>
        <source>%1 things need your attention</source>
        <translation>対応が必要な項目が %1 件あります</translation>
    </message>
</context>
<context>
    <name>app::Paths</name>
    <message>
        <source>REA_BRIDGE_HOME must be a folder; %1 is a file.</source>
        <translation>REA_BRIDGE_HOME はフォルダーである必要があります。%1 はファイルです。</translation>
    </message>
</context>
<context>
    <name>app::ReaLocator</name>
    <message>
        <source>The helper program %1 is missing. Install REA Bridge again.</source>
        <translation>補助プログラム %1 がありません。REA Bridge を再インストールしてください。</translation>
    </message>
    <message>
        <source>REA is at %1, but Node.js wasn&apos;t found. Install Node.js 22.19 or later.</source>
        <translation>REA は %1 にありますが、Node.js が見つかりません。Node.js 22.19 以降をインストールしてください。</translation>
    </message>
    <message>
        <source>REA wasn&apos;t found: REA_BRIDGE_REA_COMMAND names %1, which isn&apos;t an executable file. Correct or unset that setting.</source>
        <translation>REA が見つかりません: REA_BRIDGE_REA_COMMAND の %1 は実行可能ファイルではありません。この設定を修正または解除してください。</translation>
    </message>
    <message>
        <source>REA wasn&apos;t found: there is no &quot;%1&quot; on PATH, on the login shell&apos;s PATH or in a Node.js manager&apos;s folders. With Node.js 22.19 or later, run: npm install --global rea-agents</source>
        <translation>REA が見つかりません: PATH、ログインシェルの PATH、Node.js 管理ツールのフォルダーのいずれにも「%1」がありません。Node.js 22.19 以降で次を実行してください: npm install --global rea-agents</translation>
    </message>
</context>
<context>
    <name>app::RefusalBook</name>
    <message>
        <source>Unnamed client</source>
        <translation>名前のないクライアント</translation>
    </message>
    <message>
        <source>It asked for the path %1.</source>
        <translation>パス %1 を要求しました。</translation>
    </message>
    <message>
        <source>Give the client the bridge&apos;s URL.</source>
        <translation>クライアントにブリッジの URL を設定してください。</translation>
    </message>
    <message>
        <source>It used the host name &quot;%1&quot;, which isn&apos;t allowed.</source>
        <translation>許可されていないホスト名「%1」を使用しました。</translation>
    </message>
    <message>
        <source>Give the client the bridge&apos;s URL, or allow that name if it is yours.</source>
        <translation>クライアントにブリッジの URL を設定するか、ご自身の名前であれば許可してください。</translation>
    </message>
    <message>
        <source>It came from the origin &quot;%1&quot;, which isn&apos;t allowed.</source>
        <translation>許可されていないオリジン「%1」からの要求でした。</translation>
    </message>
    <message>
        <source>Allow that origin only if it is a client of yours, and not a web page.</source>
        <translation>ウェブページではなくご自身のクライアントである場合に限り、このオリジンを許可してください。</translation>
    </message>
    <message>
        <source>It keeps using a session that has ended.</source>
        <translation>終了したセッションを使い続けています。</translation>
    </message>
    <message>
        <source>Reconnect the server in the client, or restart the client.</source>
        <translation>クライアントでサーバーに再接続するか、クライアントを再起動してください。</translation>
    </message>
    <message>
        <source>Every slot was in use.</source>
        <translation>空き枠がありませんでした。</translation>
    </message>
    <message>
        <source>End a session, or allow more at once.</source>
        <translation>セッションを終了するか、同時セッション数を増やしてください。</translation>
    </message>
    <message>
        <source>Its request was too large.</source>
        <translation>要求が大きすぎました。</translation>
    </message>
    <message>
        <source>Raise the limit, up to REA&apos;s own 10 MiB.</source>
        <translation>REA 自体の上限である 10 MiB までの範囲で、上限を引き上げてください。</translation>
    </message>
    <message>
        <source>REA isn&apos;t keeping up with its requests.</source>
        <translation>REA の処理が要求に追いついていません。</translation>
    </message>
    <message>
        <source>Wait, or end the session if it is stuck.</source>
        <translation>しばらく待つか、応答がなければセッションを終了してください。</translation>
    </message>
    <message>
        <source>Its request wasn&apos;t valid (HTTP %1, %2).</source>
        <translation>要求が無効でした（HTTP %1、%2）。</translation>
    </message>
    <message>
        <source>Set the client to Streamable HTTP, with an http:// URL.</source>
        <translation>クライアントを Streamable HTTP と http:// の URL に設定してください。</translation>
    </message>
    <message>
        <source>Have the client send the header &quot;Authorization: Bearer&quot; and then the token.</source>
        <translation>「Authorization: Bearer」に続けてトークンを送るよう、クライアントのヘッダーを設定してください。</translation>
    </message>
    <message>
        <source>Put the current token in the client&apos;s settings.</source>
        <translation>クライアントの設定に現在のトークンを入力してください。</translation>
    </message>
    <message>
        <source>It sent no token.</source>
        <translation>トークンが送られませんでした。</translation>
    </message>
    <message>
        <source>Its Authorization header doesn&apos;t start with &quot;Bearer&quot;.</source>
        <translation>Authorization ヘッダーが「Bearer」で始まっていません。</translation>
    </message>
    <message>
        <source>It sent a placeholder such as ${VAR}, not the token.</source>
        <translation>トークンではなく ${VAR} のようなプレースホルダーが送られました。</translation>
    </message>
    <message>
        <source>Set that variable where the client starts, or write in the token itself.</source>
        <translation>クライアントの起動環境でその変数を設定するか、トークンを直接入力してください。</translation>
    </message>
    <message>
        <source>It sent an old token, which has been replaced.</source>
        <translation>すでに更新された古いトークンが送られました。</translation>
    </message>
    <message>
        <source>It sent a wrong token, probably an old one.</source>
        <translation>誤ったトークンが送られました。おそらく古いものです。</translation>
    </message>
</context>
<context>
    <name>app::SettingText</name>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>%1 から %2 までの整数</translation>
    </message>
    <message>
        <source>one of: %1</source>
        <translation>%1 のいずれか</translation>
    </message>
    <message>
        <source>Address to listen on</source>
        <translation>待ち受けアドレス</translation>
    </message>
    <message>
        <source>an IP address, or localhost</source>
        <translation>IP アドレスまたは localhost</translation>
    </message>
    <message>
        <source>Port</source>
        <translation>ポート</translation>
    </message>
    <message>
        <source>URL path</source>
        <translation>URL のパス</translation>
    </message>
    <message>
        <source>a path that starts with /, has no ? or #, and isn&apos;t /healthz</source>
        <translation>/ で始まり、? と # を含まない、/healthz 以外のパス</translation>
    </message>
    <message>
        <source>Allowed hosts</source>
        <translation>許可するホスト</translation>
    </message>
    <message>
        <source>comma-separated host names (IPv6 addresses in brackets), or *</source>
        <translation>カンマ区切りのホスト名（IPv6 アドレスは角括弧で囲む）または *</translation>
    </message>
    <message>
        <source>Allowed origins</source>
        <translation>許可するオリジン</translation>
    </message>
    <message>
        <source>comma-separated origins with no path, such as https://example.org</source>
        <translation>パスを含まないカンマ区切りのオリジン（例: https://example.org）</translation>
    </message>
    <message>
        <source>Largest request (bytes)</source>
        <translation>要求の最大サイズ（バイト）</translation>
    </message>
    <message>
        <source>Sessions at once</source>
        <translation>同時セッション数</translation>
    </message>
    <message>
        <source>Idle timeout (seconds)</source>
        <translation>アイドルタイムアウト（秒）</translation>
    </message>
    <message>
        <source>Time for REA to start (seconds)</source>
        <translation>REA の起動を待つ時間（秒）</translation>
    </message>
    <message>
        <source>Time for REA to stop (seconds)</source>
        <translation>REA の終了を待つ時間（秒）</translation>
    </message>
    <message>
        <source>REA&apos;s command</source>
        <translation>REA のコマンド</translation>
    </message>
    <message>
        <source>a program&apos;s name or path</source>
        <translation>プログラムの名前またはパス</translation>
    </message>
    <message>
        <source>REA&apos;s arguments</source>
        <translation>REA の引数</translation>
    </message>
    <message>
        <source>a JSON array of strings, such as [&quot;mcp&quot;]</source>
        <translation>文字列の JSON 配列（例: [&quot;mcp&quot;]）</translation>
    </message>
    <message>
        <source>REA&apos;s working folder</source>
        <translation>REA の作業フォルダー</translation>
    </message>
    <message>
        <source>an existing directory</source>
        <translation>既存のフォルダー</translation>
    </message>
    <message>
        <source>Log level</source>
        <translation>ログレベル</translation>
    </message>
    <message>
        <source>Where the token is kept</source>
        <translation>トークンの保存先</translation>
    </message>
    <message>
        <source>Notify me when something needs action</source>
        <translation>対応が必要なときに通知する</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>配色</translation>
    </message>
    <message>
        <source>%1 must be %2; got &quot;%3&quot;.</source>
        <translation>%1 には%2を指定してください（現在の値:「%3」）。</translation>
    </message>
    <message>
        <source>%1 is never kept in the settings file; set it in the environment.</source>
        <translation>%1 は設定ファイルには保存されません。環境変数で設定してください。</translation>
    </message>
    <message>
        <source>There is no setting &quot;%1&quot;. The settings are: %2.</source>
        <translation>「%1」という設定はありません。設定の一覧: %2。</translation>
    </message>
    <message>
        <source>Keep one REA started ahead, so sessions open at once</source>
        <translation>セッションをすぐ開けるよう REA を 1 つ先に起動しておく</translation>
    </message>
</context>
<context>
    <name>app::SettingsStore</name>
    <message>
        <source>REA_BRIDGE_TOKEN must be 32 characters or more, on one line.</source>
        <translation>REA_BRIDGE_TOKEN は 1 行で 32 文字以上にしてください。</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1、%2 行目: %3</translation>
    </message>
    <message>
        <source>%1 is being changed by another program; try again.</source>
        <translation>%1 は別のプログラムが変更中です。もう一度お試しください。</translation>
    </message>
    <message>
        <source>%1, %2. The file was left as it is.</source>
        <translation>%1、%2。ファイルは変更していません。</translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation>%1 行目: %2</translation>
    </message>
    <message>
        <source>this REA Bridge reads format version %1, not %2</source>
        <translation>この REA Bridge が読める形式はバージョン %1 で、%2 は読めません</translation>
    </message>
    <message>
        <source>env must be a table</source>
        <translation>env はテーブルである必要があります</translation>
    </message>
    <message>
        <source>not a valid environment variable</source>
        <translation>有効な環境変数ではありません</translation>
    </message>
</context>
<context>
    <name>app::TokenService</name>
    <message>
        <source>it is locked or slow, and hasn&apos;t answered in 10 seconds</source>
        <translation>ロックされているか応答が遅く、10 秒以内に応答がありません</translation>
    </message>
    <message>
        <source>The token is fixed by REA_BRIDGE_TOKEN; change it there.</source>
        <translation>トークンは REA_BRIDGE_TOKEN で固定されています。そちらで変更してください。</translation>
    </message>
    <message>
        <source>A new token is in use, but the old one is still stored, and will be back at the next start. %1</source>
        <translation>新しいトークンを使用中ですが、古いトークンが保存されたままのため、次回の起動時に元に戻ります。%1</translation>
    </message>
    <message>
        <source>Waiting for the OS keychain</source>
        <translation>OS のキーチェーンを待機中</translation>
    </message>
    <message>
        <source>From the environment (REA_BRIDGE_TOKEN)</source>
        <translation>環境変数（REA_BRIDGE_TOKEN）から取得</translation>
    </message>
    <message>
        <source>In the OS keychain</source>
        <translation>OS のキーチェーンに保存</translation>
    </message>
    <message>
        <source>In the file %1</source>
        <translation>ファイル %1 に保存</translation>
    </message>
    <message>
        <source>Temporary, until the host stops</source>
        <translation>一時的（ホストの終了まで有効）</translation>
    </message>
    <message>
        <source>what it holds isn&apos;t valid; rotating replaces it</source>
        <translation>保存内容が無効です。更新すると置き換わります</translation>
    </message>
    <message>
        <source>The token&apos;s file can&apos;t be used (%1).</source>
        <translation>トークンのファイルを使用できません（%1）。</translation>
    </message>
    <message>
        <source>The OS keychain can&apos;t be used (%1). Unlock or start it, or keep the token in an owner-only file: rea-bridge config set token_storage file</source>
        <translation>OS のキーチェーンを使用できません（%1）。ロック解除または起動するか、所有者専用のファイルにトークンを保存してください: rea-bridge config set token_storage file</translation>
    </message>
</context>
<context>
    <name>app::Wording</name>
    <message>
        <source>Unnamed client</source>
        <translation>名前のないクライアント</translation>
    </message>
    <message>
        <source>Starting</source>
        <translation>起動中</translation>
    </message>
    <message>
        <source>Idle</source>
        <translation>待機中</translation>
    </message>
    <message>
        <source>Working</source>
        <translation>処理中</translation>
    </message>
    <message>
        <source>Stopping</source>
        <translation>終了処理中</translation>
    </message>
    <message>
        <source>Ended</source>
        <translation>終了</translation>
    </message>
    <message>
        <source>Closed by the client</source>
        <translation>クライアントが終了しました</translation>
    </message>
    <message>
        <source>Idle for too long</source>
        <translation>アイドル時間が長すぎました</translation>
    </message>
    <message>
        <source>Abandoned, and its slot was needed</source>
        <translation>放置され、枠が必要になりました</translation>
    </message>
    <message>
        <source>Ended by you</source>
        <translation>ユーザーが終了しました</translation>
    </message>
    <message>
        <source>The bridge was stopped</source>
        <translation>ブリッジが停止されました</translation>
    </message>
    <message>
        <source>Too much undelivered output</source>
        <translation>未配信の出力が多すぎます</translation>
    </message>
    <message>
        <source>REA refused the handshake</source>
        <translation>REA がハンドシェイクを拒否しました</translation>
    </message>
    <message>
        <source>The client left during the start</source>
        <translation>起動中にクライアントが切断しました</translation>
    </message>
    <message>
        <source>Couldn&apos;t start: %1</source>
        <translation>起動できませんでした: %1</translation>
    </message>
    <message>
        <source>REA exited with code %1</source>
        <translation>REA はコード %1 で終了しました</translation>
    </message>
    <message>
        <source>REA was killed by %1</source>
        <translation>REA は %1 で強制終了されました</translation>
    </message>
    <message>
        <source>REA failed: %1</source>
        <translation>REA が失敗しました: %1</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>実行中</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完了</translation>
    </message>
    <message>
        <source>Tool error</source>
        <translation>ツールのエラー</translation>
    </message>
    <message>
        <source>Protocol error</source>
        <translation>プロトコルエラー</translation>
    </message>
    <message>
        <source>Cancelled by the client</source>
        <translation>クライアントが中止</translation>
    </message>
    <message>
        <source>Cancelled by you</source>
        <translation>ユーザーが中止</translation>
    </message>
    <message>
        <source>Cut short</source>
        <translation>中断</translation>
    </message>
    <message>
        <source>(step %1)</source>
        <translation>（ステップ %1）</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>%1 min %2 s</source>
        <translation>%1 分 %2 秒</translation>
    </message>
    <message>
        <source>%1 h %2 min</source>
        <translation>%1 時間 %2 分</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 ミリ秒</translation>
    </message>
    <message>
        <source>%1 B</source>
        <translation>%1 B</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Restarted by you</source>
        <translation>ユーザーが再起動しました</translation>
    </message>
    <message>
        <source>Unused, so it made room</source>
        <translation>未使用のため枠を譲りました</translation>
    </message>
</context>
<context>
    <name>app::files</name>
    <message>
        <source>Can&apos;t read %1: %2</source>
        <translation>%1 を読み取れません: %2</translation>
    </message>
    <message>
        <source>it isn&apos;t a small text file</source>
        <translation>小さなテキストファイルではありません</translation>
    </message>
    <message>
        <source>Can&apos;t write %1: %2</source>
        <translation>%1 に書き込めません: %2</translation>
    </message>
</context>
<context>
    <name>app::os</name>
    <message>
        <source>Can&apos;t use the folder %1: %2</source>
        <translation>フォルダー %1 を使用できません: %2</translation>
    </message>
    <message>
        <source>it isn&apos;t a folder of this user&apos;s</source>
        <translation>このユーザーのフォルダーではありません</translation>
    </message>
</context>
<context>
    <name>bridge::BridgeService</name>
    <message>
        <source>No such call is running.</source>
        <translation>該当する呼び出しは実行されていません。</translation>
    </message>
    <message>
        <source>That session is already stopping.</source>
        <translation>そのセッションはすでに終了処理中です。</translation>
    </message>
    <message>
        <source>Only a connector&apos;s session can be restarted. End this one, and reconnect its client.</source>
        <translation>再起動できるのはコネクターのセッションだけです。このセッションを終了し、クライアントを再接続してください。</translation>
    </message>
</context>
<context>
    <name>bridge::HttpServer</name>
    <message>
        <source>Port %1 is already in use on %2.</source>
        <translation>%2 のポート %1 はすでに使用されています。</translation>
    </message>
    <message>
        <source>Can&apos;t listen on %1: %2.</source>
        <translation>%1 で待ち受けできません: %2。</translation>
    </message>
</context>
<context>
    <name>bridge::LocalServer</name>
    <message>
        <source>Can&apos;t open the local socket %1: %2</source>
        <translation>ローカルソケット %1 を開けません: %2</translation>
    </message>
</context>
<context>
    <name>bridge::SessionRegistry</name>
    <message>
        <source>That session has already ended.</source>
        <translation>そのセッションはすでに終了しています。</translation>
    </message>
</context>
<context>
    <name>ui::CallModel</name>
    <message>
        <source>Started</source>
        <translation>開始</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>メソッド</translation>
    </message>
    <message>
        <source>Tool</source>
        <translation>ツール</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>所要時間</translation>
    </message>
    <message>
        <source>Sent</source>
        <translation>送信</translation>
    </message>
    <message>
        <source>Received</source>
        <translation>受信</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>結果</translation>
    </message>
</context>
<context>
    <name>ui::ClientModel</name>
    <message>
        <source>Client</source>
        <translation>クライアント</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状態</translation>
    </message>
    <message>
        <source>Another client</source>
        <translation>その他のクライアント</translation>
    </message>
    <message>
        <source>Registered</source>
        <translation>登録済み</translation>
    </message>
    <message>
        <source>Out of date</source>
        <translation>要更新</translation>
    </message>
    <message>
        <source>Unreadable</source>
        <translation>読み取り不可</translation>
    </message>
    <message>
        <source>Not registered</source>
        <translation>未登録</translation>
    </message>
    <message>
        <source>Not detected</source>
        <translation>未検出</translation>
    </message>
</context>
<context>
    <name>ui::ClientsPage</name>
    <message>
        <source>Clients</source>
        <translation>クライアント</translation>
    </message>
    <message>
        <source>Connect by HTTP, without the connector</source>
        <translation>コネクターを使わず HTTP で接続する</translation>
    </message>
    <message>
        <source>The change</source>
        <translation>変更内容</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>追加</translation>
    </message>
    <message>
        <source>Import its variables…</source>
        <translation>変数を取り込む…</translation>
    </message>
    <message>
        <source>Switch it off…</source>
        <translation>無効にする…</translation>
    </message>
    <message>
        <source>Another client</source>
        <translation>その他のクライアント</translation>
    </message>
    <message>
        <source>Its entry &quot;rea&quot; starts a REA of its own, which the bridge doesn&apos;t see.</source>
        <translation>エントリ「rea」が、ブリッジから見えない REA を独自に起動します。</translation>
    </message>
    <message>
        <source>Its own entry &quot;rea&quot; is switched off.</source>
        <translation>独自のエントリ「rea」は無効になっています。</translation>
    </message>
    <message>
        <source>Switch it on…</source>
        <translation>有効にする…</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>コピー</translation>
    </message>
    <message>
        <source>Add this stdio server to the client&apos;s MCP settings. It needs no token.</source>
        <translation>この stdio サーバーをクライアントの MCP 設定に追加してください。トークンは不要です。</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Update</source>
        <translation>更新</translation>
    </message>
    <message>
        <source>It is set up, once it has been restarted. Removing would make this change:</source>
        <translation>クライアントを再起動すれば設定は完了です。削除した場合の変更内容:</translation>
    </message>
    <message>
        <source>This is the whole change to its file. A backup is kept.</source>
        <translation>ファイルへの変更はこれがすべてです。バックアップを保存します。</translation>
    </message>
    <message>
        <source>The entry is on the clipboard.</source>
        <translation>エントリをクリップボードにコピーしました。</translation>
    </message>
    <message>
        <source>%1 can take the token only as plain text in its file. Whoever reads that file can use REA as you.</source>
        <translation>%1 ではトークンをファイルに平文で書く必要があります。そのファイルを読める人は、あなたとして REA を使えます。</translation>
    </message>
    <message>
        <source>Write the token</source>
        <translation>トークンを書き込む</translation>
    </message>
    <message>
        <source>Changed. Restart %1 for it to take effect.</source>
        <translation>変更しました。反映するには %1 を再起動してください。</translation>
    </message>
    <message>
        <source>Make this change? It can be undone here.</source>
        <translation>この変更を行いますか？ここで元に戻せます。</translation>
    </message>
    <message>
        <source>Switch off</source>
        <translation>無効にする</translation>
    </message>
    <message>
        <source>Switch on</source>
        <translation>有効にする</translation>
    </message>
    <message>
        <source>Every client&apos;s REA will get these variables, and the permissions that they grant:</source>
        <translation>すべてのクライアントの REA に、次の変数とそれが与える権限が適用されます:</translation>
    </message>
    <message>
        <source>Skipped, as already set or only meaningful to the client: %1</source>
        <translation>設定済み、またはクライアント専用のため除外: %1</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>取り込む</translation>
    </message>
    <message>
        <source>Imported, for new sessions.</source>
        <translation>取り込みました。新しいセッションに適用されます。</translation>
    </message>
</context>
<context>
    <name>ui::Commands</name>
    <message>
        <source>Copy &amp;URL</source>
        <translation>URL をコピー(&amp;U)</translation>
    </message>
    <message>
        <source>Copy &amp;token</source>
        <translation>トークンをコピー(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>終了(&amp;Q)</translation>
    </message>
    <message>
        <source>The URL is on the clipboard.</source>
        <translation>URL をクリップボードにコピーしました。</translation>
    </message>
    <message>
        <source>The token is on the clipboard.</source>
        <translation>トークンをクリップボードにコピーしました。</translation>
    </message>
    <message>
        <source>Stop bridge</source>
        <translation>ブリッジを停止</translation>
    </message>
    <message>
        <source>REA is still cleaning up. Kill it, and quit now?</source>
        <translation>REA は後処理中です。強制終了して、今すぐ終了しますか？</translation>
    </message>
    <message>
        <source>Quit now</source>
        <translation>今すぐ終了</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>終了</translation>
    </message>
    <message>
        <source>End the session of %1?</source>
        <translation>%1 のセッションを終了しますか？</translation>
    </message>
    <message>
        <source>It is running %1.</source>
        <translation>%1 を実行中です。</translation>
    </message>
    <message>
        <source>What REA has analysed in it will be lost.</source>
        <translation>このセッションで REA が解析した内容は失われます。</translation>
    </message>
    <message>
        <source>REA gets no time to close its engines.</source>
        <translation>REA がエンジンを閉じる時間はありません。</translation>
    </message>
    <message>
        <source>Force kill</source>
        <translation>強制終了</translation>
    </message>
    <message>
        <source>End session</source>
        <translation>セッションを終了</translation>
    </message>
    <message>
        <source>Replace the token?

Every client is refused until you give it the new one. Sessions are kept.</source>
        <translation>トークンを更新しますか？

新しいトークンを設定するまで、すべてのクライアントが拒否されます。セッションは維持されます。</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>更新</translation>
    </message>
    <message>
        <source>The token was replaced. Give your clients the new one.</source>
        <translation>トークンを更新しました。クライアントに新しいトークンを設定してください。</translation>
    </message>
    <message>
        <source>No editor opened. The file&apos;s path is on the clipboard.</source>
        <translation>エディターを開けませんでした。ファイルのパスをクリップボードにコピーしました。</translation>
    </message>
    <message>
        <source>Asking for the token again…</source>
        <translation>トークンを再取得しています…</translation>
    </message>
    <message>
        <source>The command is on the clipboard. Run it in a terminal.</source>
        <translation>コマンドをクリップボードにコピーしました。ターミナルで実行してください。</translation>
    </message>
    <message>
        <source>Start bridge</source>
        <translation>ブリッジを開始</translation>
    </message>
    <message>
        <source>Change setting…</source>
        <translation>設定を変更…</translation>
    </message>
    <message>
        <source>Open file</source>
        <translation>ファイルを開く</translation>
    </message>
    <message>
        <source>Ignore the variable</source>
        <translation>変数を無視</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>再試行</translation>
    </message>
    <message>
        <source>Keep it in a file</source>
        <translation>ファイルに保存</translation>
    </message>
    <message>
        <source>Copy token</source>
        <translation>トークンをコピー</translation>
    </message>
    <message>
        <source>Copy URL</source>
        <translation>URL をコピー</translation>
    </message>
    <message>
        <source>Copy install command</source>
        <translation>インストールコマンドをコピー</translation>
    </message>
    <message>
        <source>Check again</source>
        <translation>再確認</translation>
    </message>
    <message>
        <source>Show sessions</source>
        <translation>セッションを表示</translation>
    </message>
    <message>
        <source>&amp;Start bridge</source>
        <translation>ブリッジを開始(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Stop bridge</source>
        <translation>ブリッジを停止(&amp;S)</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>These sessions will end, and what REA has analysed in them will be lost:</source>
        <translation>次のセッションが終了し、REA が解析した内容は失われます:</translation>
    </message>
    <message>
        <source>Give %1 a fresh REA?</source>
        <translation>%1 の REA を新しくしますか？</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>再起動</translation>
    </message>
</context>
<context>
    <name>ui::FindingList</name>
    <message>
        <source>Fine</source>
        <translation>正常</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>お知らせ</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>エラー</translation>
    </message>
</context>
<context>
    <name>ui::HealthPage</name>
    <message>
        <source>No client has been refused. If one can&apos;t connect, its reason will be here.</source>
        <translation>拒否されたクライアントはありません。接続できないクライアントがあれば、理由がここに表示されます。</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>消去</translation>
    </message>
    <message>
        <source>Starts a session over HTTP, as a client would.</source>
        <translation>クライアントと同じ方法で、HTTP 経由のセッションを開始します。</translation>
    </message>
    <message>
        <source>&amp;Test connection</source>
        <translation>接続をテスト(&amp;T)</translation>
    </message>
    <message>
        <source>Waiting for REA to start…</source>
        <translation>REA の起動を待っています…</translation>
    </message>
    <message>
        <source>Recent refusals</source>
        <translation>最近の拒否</translation>
    </message>
    <message>
        <source>%1 (%2×, last at %3)</source>
        <translation>%1（%2 回、最終 %3）</translation>
    </message>
</context>
<context>
    <name>ui::Launch</name>
    <message>
        <source>It has no sessions, so nothing is lost.</source>
        <translation>セッションはないため、失われるものはありません。</translation>
    </message>
    <message>
        <source>Its sessions (%1) will end, and what REA has analysed in them will be lost.</source>
        <translation>そのセッション（%1 件）は終了し、REA が解析した内容は失われます。</translation>
    </message>
    <message>
        <source>REA Bridge is already running without a window. Stop that one, and take over?</source>
        <translation>REA Bridge はすでにウィンドウなしで実行中です。停止して引き継ぎますか？</translation>
    </message>
    <message>
        <source>&amp;Take over</source>
        <translation>引き継ぐ(&amp;T)</translation>
    </message>
    <message>
        <source>Waiting for the other host to stop…</source>
        <translation>もう一方のホストの停止を待っています…</translation>
    </message>
</context>
<context>
    <name>ui::LogModel</name>
    <message>
        <source>Time</source>
        <translation>時刻</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>レベル</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>発生元</translation>
    </message>
    <message>
        <source>Session</source>
        <translation>セッション</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>メッセージ</translation>
    </message>
    <message>
        <source>Bridge</source>
        <translation>ブリッジ</translation>
    </message>
</context>
<context>
    <name>ui::LogsPage</name>
    <message>
        <source>Log</source>
        <translation>ログ</translation>
    </message>
    <message>
        <source>The selected line</source>
        <translation>選択した行</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>レベル</translation>
    </message>
    <message>
        <source>All levels</source>
        <translation>すべてのレベル</translation>
    </message>
    <message>
        <source>Info and up</source>
        <translation>情報以上</translation>
    </message>
    <message>
        <source>Warnings and up</source>
        <translation>警告以上</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>エラー</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>発生元</translation>
    </message>
    <message>
        <source>All sources</source>
        <translation>すべての発生元</translation>
    </message>
    <message>
        <source>Bridge</source>
        <translation>ブリッジ</translation>
    </message>
    <message>
        <source>Session</source>
        <translation>セッション</translation>
    </message>
    <message>
        <source>All sessions</source>
        <translation>すべてのセッション</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>コピー</translation>
    </message>
    <message>
        <source>Filter by text</source>
        <translation>テキストで絞り込み</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>一時停止(&amp;P)</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>保存…</translation>
    </message>
    <message>
        <source>%1 of %2 lines</source>
        <translation>%2 行中 %1 行</translation>
    </message>
    <message>
        <source>%1. Paused: new lines are kept for later.</source>
        <translation>%1。一時停止中: 新しい行は後で表示されます。</translation>
    </message>
    <message>
        <source>Nothing has been logged yet.</source>
        <translation>ログはまだありません。</translation>
    </message>
    <message>
        <source>No line matches. Loosen the filters above.</source>
        <translation>一致する行がありません。上の条件を緩めてください。</translation>
    </message>
    <message>
        <source>Save the lines shown</source>
        <translation>表示中の行を保存</translation>
    </message>
</context>
<context>
    <name>ui::MainWindow</name>
    <message>
        <source>Sessions</source>
        <translation>セッション</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>状態</translation>
    </message>
    <message>
        <source>Logs</source>
        <translation>ログ</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>設定</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>ページ</translation>
    </message>
    <message>
        <source>&amp;Bridge</source>
        <translation>ブリッジ(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Close window</source>
        <translation>ウィンドウを閉じる(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Session</source>
        <translation>セッション(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>表示(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>ヘルプ(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;About REA Bridge</source>
        <translation>REA Bridge について(&amp;A)</translation>
    </message>
    <message>
        <source>Gives each MCP client a REA process of its own.
Free software under the GNU GPL, version 3.
Translations are model-translated.</source>
        <translation>各 MCP クライアントに専用の REA プロセスを提供します。
GNU GPL バージョン 3 に基づくフリーソフトウェアです。
翻訳は言語モデルによるものです。</translation>
    </message>
    <message>
        <source>Clients</source>
        <translation>クライアント</translation>
    </message>
</context>
<context>
    <name>ui::Notifier</name>
    <message>
        <source>Open</source>
        <translation>開く</translation>
    </message>
</context>
<context>
    <name>ui::ProcessModel</name>
    <message>
        <source>Process</source>
        <translation>プロセス</translation>
    </message>
    <message>
        <source>PID</source>
        <translation>PID</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>メモリ</translation>
    </message>
    <message>
        <source>CPU</source>
        <translation>CPU</translation>
    </message>
</context>
<context>
    <name>ui::SessionModel</name>
    <message>
        <source>Client</source>
        <translation>クライアント</translation>
    </message>
    <message>
        <source>Transport</source>
        <translation>通信方式</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状態</translation>
    </message>
    <message>
        <source>PID</source>
        <translation>PID</translation>
    </message>
    <message>
        <source>Age</source>
        <translation>稼働時間</translation>
    </message>
    <message>
        <source>Current call</source>
        <translation>実行中の呼び出し</translation>
    </message>
    <message>
        <source>Elapsed</source>
        <translation>経過時間</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>メモリ</translation>
    </message>
    <message>
        <source>CPU</source>
        <translation>CPU</translation>
    </message>
    <message>
        <source>Times out in</source>
        <translation>期限まで</translation>
    </message>
    <message>
        <source>%1, and %2 more</source>
        <translation>%1、ほか %2 件</translation>
    </message>
    <message>
        <source>Kept alive</source>
        <translation>維持中</translation>
    </message>
</context>
<context>
    <name>ui::SessionPane</name>
    <message>
        <source>Calls</source>
        <translation>呼び出し</translation>
    </message>
    <message>
        <source>REA&apos;s stderr</source>
        <translation>REA の stderr</translation>
    </message>
    <message>
        <source>Processes</source>
        <translation>プロセス</translation>
    </message>
    <message>
        <source>This session has no processes.</source>
        <translation>このセッションにプロセスはありません。</translation>
    </message>
    <message>
        <source>REA has written nothing to stderr.</source>
        <translation>REA は stderr に何も出力していません。</translation>
    </message>
    <message>
        <source>About this session</source>
        <translation>このセッションの詳細</translation>
    </message>
    <message>
        <source>Session %1</source>
        <translation>セッション %1</translation>
    </message>
    <message>
        <source>Ended at %1: %2</source>
        <translation>%1 に終了: %2</translation>
    </message>
</context>
<context>
    <name>ui::SessionsPage</name>
    <message>
        <source>&amp;Cancel call</source>
        <translation>呼び出しを中止(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Keep alive</source>
        <translation>維持する(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;End session</source>
        <translation>セッションを終了(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Force kill</source>
        <translation>強制終了(&amp;F)</translation>
    </message>
    <message>
        <source>Sessions</source>
        <translation>セッション</translation>
    </message>
    <message>
        <source>No sessions yet</source>
        <translation>セッションはまだありません</translation>
    </message>
    <message>
        <source>See what is wrong</source>
        <translation>問題を確認</translation>
    </message>
    <message>
        <source>No client can work until a problem is fixed.</source>
        <translation>問題が解決するまで、クライアントは利用できません。</translation>
    </message>
    <message>
        <source>The bridge is stopped. Start it, so that clients can connect.</source>
        <translation>ブリッジは停止しています。開始するとクライアントが接続できます。</translation>
    </message>
    <message>
        <source>Stop the running call. The session lives on.</source>
        <translation>実行中の呼び出しを中止します。セッションは続きます。</translation>
    </message>
    <message>
        <source>Never end this session for being idle or abandoned.</source>
        <translation>アイドルや放置を理由にこのセッションを終了しません。</translation>
    </message>
    <message>
        <source>Let REA clean up and exit.</source>
        <translation>REA に後処理をさせてから終了します。</translation>
    </message>
    <message>
        <source>Kill REA and its engines at once.</source>
        <translation>REA とそのエンジンを直ちに強制終了します。</translation>
    </message>
    <message>
        <source>&amp;Restart</source>
        <translation>再起動(&amp;R)</translation>
    </message>
    <message>
        <source>Connect a client…</source>
        <translation>クライアントを接続…</translation>
    </message>
    <message>
        <source>A session appears here when an MCP client connects.</source>
        <translation>MCP クライアントが接続すると、ここにセッションが表示されます。</translation>
    </message>
    <message>
        <source>Give this client a fresh REA. Only for stdio sessions.</source>
        <translation>このクライアントの REA を新しくします。stdio セッション専用です。</translation>
    </message>
</context>
<context>
    <name>ui::SettingEditor</name>
    <message>
        <source>Override</source>
        <translation>上書き</translation>
    </message>
    <message>
        <source>Ignore the variable or flag until REA Bridge quits.</source>
        <translation>REA Bridge を終了するまで、この変数またはオプションを無視します。</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>参照…</translation>
    </message>
    <message>
        <source>Must be %1.</source>
        <translation>%1を指定してください。</translation>
    </message>
    <message>
        <source>Fixed by the flag %1.</source>
        <translation>オプション %1 で固定されています。</translation>
    </message>
    <message>
        <source>Fixed by the environment variable %1.</source>
        <translation>環境変数 %1 で固定されています。</translation>
    </message>
    <message>
        <source>Debug</source>
        <translation>デバッグ</translation>
    </message>
    <message>
        <source>Info</source>
        <translation>情報</translation>
    </message>
    <message>
        <source>Warnings</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>エラー</translation>
    </message>
    <message>
        <source>OS keychain</source>
        <translation>OS のキーチェーン</translation>
    </message>
    <message>
        <source>Owner-only file</source>
        <translation>所有者専用のファイル</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>システムに合わせる</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>ライト</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>ダーク</translation>
    </message>
</context>
<context>
    <name>ui::SettingsPage</name>
    <message>
        <source>Start at login</source>
        <translation>ログイン時に起動する</translation>
    </message>
    <message>
        <source>&amp;Revert</source>
        <translation>元に戻す(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Apply</source>
        <translation>適用(&amp;A)</translation>
    </message>
    <message>
        <source>Token</source>
        <translation>トークン</translation>
    </message>
    <message>
        <source>Desktop</source>
        <translation>デスクトップ</translation>
    </message>
    <message>
        <source>Sessions</source>
        <translation>セッション</translation>
    </message>
    <message>
        <source>Connection</source>
        <translation>接続</translation>
    </message>
    <message>
        <source>REA (for new sessions)</source>
        <translation>REA（新しいセッションに適用）</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>ログ</translation>
    </message>
    <message>
        <source>Correct the marked values first.</source>
        <translation>先に、指摘された値を修正してください。</translation>
    </message>
    <message>
        <source>Changes take effect when you apply them. Sessions are kept.</source>
        <translation>変更は適用すると有効になります。セッションは維持されます。</translation>
    </message>
    <message>
        <source>Saved in %1</source>
        <translation>保存先: %1</translation>
    </message>
    <message>
        <source>Applied.</source>
        <translation>適用しました。</translation>
    </message>
</context>
<context>
    <name>ui::Status</name>
    <message>
        <source>%1 of %2 sessions at %3</source>
        <translation>セッション %1 / %2（%3）</translation>
    </message>
    <message>
        <source>No client can connect.</source>
        <translation>クライアントは接続できません。</translation>
    </message>
    <message>
        <source>Stopping…</source>
        <translation>停止しています…</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>停止中</translation>
    </message>
    <message>
        <source>Needs attention: %1</source>
        <translation>要対応: %1</translation>
    </message>
    <message>
        <source>A session was lost</source>
        <translation>セッションが失われました</translation>
    </message>
    <message>
        <source>Working</source>
        <translation>処理中</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>準備完了</translation>
    </message>
    <message>
        <source>No HTTP client can connect.</source>
        <translation>HTTP クライアントは接続できません。</translation>
    </message>
</context>
<context>
    <name>ui::TokenField</name>
    <message>
        <source>Reveal</source>
        <translation>表示</translation>
    </message>
    <message>
        <source>Token</source>
        <translation>トークン</translation>
    </message>
    <message>
        <source>Rotate…</source>
        <translation>更新…</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>コピー</translation>
    </message>
</context>
<context>
    <name>ui::TrayMenu</name>
    <message>
        <source>No sessions</source>
        <translation>セッションなし</translation>
    </message>
    <message>
        <source>&amp;Open</source>
        <translation>開く(&amp;O)</translation>
    </message>
    <message>
        <source>S&amp;ettings</source>
        <translation>設定(&amp;E)</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>&amp;Force kill</source>
        <translation>強制終了(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;End session</source>
        <translation>セッションを終了(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Inspect</source>
        <translation>詳細を表示(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Keep alive</source>
        <translation>維持する(&amp;K)</translation>
    </message>
</context>
<context>
    <name>ui::UsagePlot</name>
    <message>
        <source>Memory and CPU over the last minutes</source>
        <translation>直近数分間のメモリと CPU</translation>
    </message>
    <message>
        <source>Of REA and all that it started. 100% CPU is one core.</source>
        <translation>REA と、REA が起動したすべてのプロセスの合計です。CPU 100% は 1 コア分です。</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>メモリ</translation>
    </message>
    <message>
        <source>CPU</source>
        <translation>CPU</translation>
    </message>
    <message>
        <source>Last %1 min</source>
        <translation>直近 %1 分</translation>
    </message>
</context>
</TS>
