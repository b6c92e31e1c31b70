<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja" sourcelanguage="en">
<context>
    <name>app::ArchiveInstaller</name>
    <message>
        <source>Give either a file or a URL.</source>
        <translation>ファイルか URL のどちらか一方を指定してください。</translation>
    </message>
    <message>
        <source>There is no file %1.</source>
        <translation>ファイル %1 がありません。</translation>
    </message>
    <message>
        <source>The URL must start with https:// or http://.</source>
        <translation>URL は https:// か http:// で始まる必要があります。</translation>
    </message>
    <message>
        <source>Another version needs its URL or file, and its SHA-256 as 64 hexadecimal digits.</source>
        <translation>別のバージョンには、URL またはファイルと、16 進数 64 桁の SHA-256 が必要です。</translation>
    </message>
    <message>
        <source>Checking what REA needs</source>
        <translation>REA の要件を確認</translation>
    </message>
    <message>
        <source>Looking up %1</source>
        <translation>%1 を調べています</translation>
    </message>
    <message>
        <source>Verifying the archive</source>
        <translation>アーカイブを検証</translation>
    </message>
    <message>
        <source>Downloading %1</source>
        <translation>%1 をダウンロードしています</translation>
    </message>
    <message>
        <source>The archive&apos;s SHA-256 is %1, not %2, so it wasn&apos;t unpacked.</source>
        <translation>アーカイブの SHA-256 が %2 ではなく %1 だったため、展開しませんでした。</translation>
    </message>
    <message>
        <source>%1 couldn&apos;t be had: %2</source>
        <translation>%1 を取得できませんでした: %2</translation>
    </message>
    <message>
        <source>Unpacking %1</source>
        <translation>%1 を展開しています</translation>
    </message>
    <message>
        <source>The %1 that you have works, so it stays.</source>
        <translation>お使いの %1 は動作するため、そのままにします。</translation>
    </message>
    <message>
        <source>REA goes on using your own %1. To use this copy, set %2 to %3.</source>
        <translation>REA は引き続きお使いの %1 を使います。このコピーを使うには、%2 を %3 に設定してください。</translation>
    </message>
    <message>
        <source>REA can&apos;t use %1, so for REA %2 now names this copy.</source>
        <translation>REA は %1 を使えないため、REA 用の %2 はこのコピーを指すようになりました。</translation>
    </message>
</context>
<context>
    <name>app::BagText</name>
    <message>
        <source>The line is no SHA-256 of another file.</source>
        <translation>この行は別のファイルの SHA-256 ではありません。</translation>
    </message>
    <message>
        <source>The package lacks %1.</source>
        <translation>パッケージに %1 がありません。</translation>
    </message>
    <message>
        <source>%1 hasn&apos;t the SHA-256 that the manifest says, so it is damaged or has been changed.</source>
        <translation>%1 の SHA-256 がマニフェストと一致しません。破損しているか、変更されています。</translation>
    </message>
    <message>
        <source>The package hasn&apos;t this size, so it is damaged or has been changed.</source>
        <translation>パッケージのサイズが一致しません。破損しているか、変更されています。</translation>
    </message>
    <message>
        <source>Can&apos;t read %1.</source>
        <translation>%1 を読み取れません。</translation>
    </message>
    <message>
        <source>It isn&apos;t one BagIt bag.</source>
        <translation>単一の BagIt バッグではありません。</translation>
    </message>
    <message>
        <source>The manifest doesn&apos;t list %1.</source>
        <translation>マニフェストに %1 が載っていません。</translation>
    </message>
</context>
<context>
    <name>app::CaseArchive</name>
    <message>
        <source>Can&apos;t remove %1.</source>
        <translation>%1 を削除できません。</translation>
    </message>
    <message>
        <source>REA is busy, and has yet to give out the Evidence of its latest calls.</source>
        <translation>REA は処理中のため、直近の呼び出しの Evidence をまだ渡していません。</translation>
    </message>
    <message>
        <source>Two REAs have each changed the unknown %1. The case goes on with the longer history, and the other is only in what Save Evidence writes. Check that unknown.</source>
        <translation>2 つの REA がそれぞれ未解決事項 %1 を変更しました。ケースは長い方の履歴で続行し、もう一方は「Evidence を保存」の出力にのみ含まれます。この未解決事項を確認してください。</translation>
    </message>
    <message>
        <source>Can&apos;t rename %1.</source>
        <translation>%1 の名前を変更できません。</translation>
    </message>
    <message>
        <source>The file with the case&apos;s Evidence and edits was damaged, so the case has begun a new one. The damaged file is now %1.</source>
        <translation>ケースの Evidence と編集を収めたファイルが壊れていたため、新しいファイルを作りました。壊れたファイルは %1 にあります。</translation>
    </message>
</context>
<context>
    <name>app::CaseEvidence</name>
    <message>
        <source>it could retain no more Evidence</source>
        <translation>これ以上 Evidence を保持できなくなった</translation>
    </message>
</context>
<context>
    <name>app::CaseFinder</name>
    <message>
        <source>This client has folders of the cases &quot;%1&quot; and &quot;%2&quot; open. Close one, or name the case with --case.</source>
        <translation>このクライアントはケース「%1」と「%2」のフォルダーを開いています。どちらかを閉じるか、--case でケースを指定してください。</translation>
    </message>
    <message>
        <source>The setting case_in_use names &quot;%1&quot;, which is no case. Choose one with: rea-bridge case use</source>
        <translation>設定 case_in_use に「%1」とありますが、そのようなケースはありません。次のコマンドで選んでください: rea-bridge case use</translation>
    </message>
</context>
<context>
    <name>app::CaseMaker</name>
    <message>
        <source>%1 can&apos;t be made a case. %2</source>
        <translation>%1 をケースにできません。%2</translation>
    </message>
</context>
<context>
    <name>app::CaseMatch</name>
    <message>
        <source>This is a worktree of both the cases &quot;%1&quot; and &quot;%2&quot;. Name the case with --case.</source>
        <translation>これはケース「%1」と「%2」の両方のワークツリーです。--case でケースを指定してください。</translation>
    </message>
    <message>
        <source>This worktree of the case &quot;%1&quot; has been moved. Run &quot;git worktree repair&quot; in it.</source>
        <translation>ケース「%1」のこのワークツリーは移動されています。その中で「git worktree repair」を実行してください。</translation>
    </message>
</context>
<context>
    <name>app::CaseOperations</name>
    <message>
        <source>A case needs a folder that exists; got &quot;%1&quot;.</source>
        <translation>ケースには存在するフォルダーが必要です。指定された値:「%1」。</translation>
    </message>
    <message>
        <source>A case can&apos;t be in %1, because a sample or an agent could then change REA Bridge&apos;s own %2. Choose a folder that holds only your work.</source>
        <translation>%1 はケースにできません。検体やエージェントが REA Bridge 自身の %2 を変更できてしまうためです。作業用のファイルだけが入ったフォルダーを選んでください。</translation>
    </message>
    <message>
        <source>The bridge keeps its earlier settings until this is mended: %1</source>
        <translation>次の問題を直すまで、ブリッジは以前の設定を使います: %1</translation>
    </message>
</context>
<context>
    <name>app::CaseReportText</name>
    <message>
        <source>The name of a report ends in .html or .md; got %1.</source>
        <translation>レポートの名前は .html か .md で終わります。指定されたのは %1 です。</translation>
    </message>
    <message>
        <source>Writing the report…</source>
        <translation>レポートを書き出しています…</translation>
    </message>
</context>
<context>
    <name>app::CaseRules</name>
    <message>
        <source>It loosens the global rule %1.</source>
        <translation>全体のルール %1 を緩めます。</translation>
    </message>
    <message>
        <source>It loosens the global %1, if the tool is in that class.</source>
        <translation>ツールがそのクラスに属する場合、全体のルール %1 を緩めます。</translation>
    </message>
    <message>
        <source>The case says ask, but only allow can loosen the global deny.</source>
        <translation>ケースの指定は ask ですが、全体の deny を緩められるのは allow だけです。</translation>
    </message>
    <message>
        <source>The global %1 comes first, if the tool is in that class.</source>
        <translation>ツールがそのクラスに属する場合、全体のルール %1 が優先されます。</translation>
    </message>
    <message>
        <source>The case %1 loosens it with %2.</source>
        <translation>ケース %1 は %2 でこれを緩めています。</translation>
    </message>
    <message>
        <source>It loosens %2 in the case %1, if the tool is in that class.</source>
        <translation>ツールがそのクラスに属する場合、ケース %1 の %2 を緩めます。</translation>
    </message>
    <message>
        <source>In the case %1, %2 comes first, if the tool is in that class.</source>
        <translation>ツールがそのクラスに属する場合、ケース %1 では %2 が優先されます。</translation>
    </message>
    <message>
        <source>The rule %1 comes first, if the tool is in that class.</source>
        <translation>ツールがそのクラスに属する場合、ルール %1 が優先されます。</translation>
    </message>
</context>
<context>
    <name>app::CaseSamples</name>
    <message>
        <source>The sample %1 can&apos;t be read.</source>
        <translation>サンプル %1 を読み取れません。</translation>
    </message>
    <message>
        <source>This chat has no sample, because the case&apos;s samples can&apos;t be read: %1</source>
        <translation>ケースのサンプルを読み取れないため、このチャットにはサンプルがありません: %1</translation>
    </message>
    <message>
        <source>Its SHA-256 has changed since it was opened.</source>
        <translation>開いた後で SHA-256 が変わりました。</translation>
    </message>
</context>
<context>
    <name>app::CaseSettings</name>
    <message>
        <source>a whole number from 0 to %1</source>
        <translation>0 から %1 までの整数</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true または false</translation>
    </message>
    <message>
        <source>A case&apos;s name has up to 64 letters, digits, dots, underscores and hyphens, and starts with a letter or digit; got &quot;%1&quot;.</source>
        <translation>ケース名は英字、数字、ドット、アンダースコア、ハイフンの 64 文字以内で、英字か数字で始めます。指定された値:「%1」。</translation>
    </message>
    <message>
        <source>%1 must be %2; got &quot;%3&quot;.</source>
        <translation>%1 には%2を指定してください（現在の値:「%3」）。</translation>
    </message>
    <message>
        <source>a folder&apos;s full path</source>
        <translation>フォルダーのフルパス</translation>
    </message>
    <message>
        <source>A case has no key &quot;%1&quot;. Its keys are: %2.</source>
        <translation>ケースにキー「%1」はありません。使えるキー: %2。</translation>
    </message>
    <message>
        <source>There is no case &quot;%1&quot;. See: rea-bridge case list</source>
        <translation>ケース「%1」はありません。参照: rea-bridge case list</translation>
    </message>
    <message>
        <source>Windows can&apos;t give a folder the name &quot;%1&quot;. Choose another for the case.</source>
        <translation>Windows ではフォルダーに「%1」という名前を付けられません。ケースには別の名前を選んでください。</translation>
    </message>
    <message>
        <source>%1 is the folder of the case &quot;%2&quot; already.</source>
        <translation>%1 はすでにケース「%2」のフォルダーです。</translation>
    </message>
    <message>
        <source>The cases &quot;%1&quot; and &quot;%2&quot; have the same folder, %3. Remove one, or give it another folder.</source>
        <translation>ケース「%1」と「%2」が同じフォルダー %3 を使っています。どちらかを削除するか、別のフォルダーを指定してください。</translation>
    </message>
</context>
<context>
    <name>app::CaseState</name>
    <message>
        <source>%1 was written by a later REA Bridge.</source>
        <translation>%1 は新しいバージョンの REA Bridge が書き込んだものです。</translation>
    </message>
    <message>
        <source>%1 is damaged.</source>
        <translation>%1 は破損しています。</translation>
    </message>
    <message>
        <source>The case&apos;s saved target can&apos;t be read: %1</source>
        <translation>ケースに保存された対象を読み取れません: %1</translation>
    </message>
</context>
<context>
    <name>app::Checkup</name>
    <message>
        <source>Host</source>
        <translation>ホスト</translation>
    </message>
    <message>
        <source>It isn&apos;t running, so this is with the environment of this command.</source>
        <translation>実行されていないため、このコマンドの環境での結果です。</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>設定</translation>
    </message>
</context>
<context>
    <name>app::ClientEditor</name>
    <message>
        <source>%1 is connected by HTTP, and only the connector can give a session variables of its own.</source>
        <translation>%1 は HTTP で接続されています。セッションに独自の変数を渡せるのはコネクターだけです。</translation>
    </message>
</context>
<context>
    <name>app::ClientFiles</name>
    <message>
        <source>%1, %2. The file was left as it is.</source>
        <translation>%1、%2。ファイルは変更していません。</translation>
    </message>
</context>
<context>
    <name>app::ClientRecord</name>
    <message>
        <source>%1 is damaged. Mend it, or delete it to forget what was switched off.</source>
        <translation>%1 は破損しています。修復するか、無効にした内容の記録が不要なら削除してください。</translation>
    </message>
</context>
<context>
    <name>app::ClientSetup</name>
    <message>
        <source>%1 needs the token itself, which only a running host has.</source>
        <translation>%1 にはトークンそのものが必要ですが、実行中のホストからしか取得できません。</translation>
    </message>
    <message>
        <source>Not carried over: %1.</source>
        <translation>引き継がれないもの: %1。</translation>
    </message>
    <message>
        <source>We know of no HTTP entry for %1, so it takes only the connector.</source>
        <translation>%1 の HTTP エントリーは確認できていないため、コネクターのみ使えます。</translation>
    </message>
    <message>
        <source>The Agent Host of %1 doesn&apos;t get an entry that asks for the token. The connector works there too.</source>
        <translation>トークンを尋ねるエントリーは %1 の Agent Host には渡りません。コネクターならそこでも動作します。</translation>
    </message>
</context>
<context>
    <name>app::ClientStatus</name>
    <message>
        <source>The entry &quot;%1&quot; in %2 starts a REA of its own. That file belongs to a project, so only you can change it.</source>
        <translation>%2 のエントリー「%1」は独自の REA を起動します。このファイルはプロジェクトのものなので、変更はご自身で行ってください。</translation>
    </message>
    <message>
        <source>The entry &quot;%1&quot; in %2 starts a REA of its own.</source>
        <translation>%2 のエントリー「%1」は独自の REA を起動します。</translation>
    </message>
    <message>
        <source>The entry &quot;%1&quot; for %2 starts a REA of its own.</source>
        <translation>%2 用のエントリー「%1」は独自の REA を起動します。</translation>
    </message>
    <message>
        <source>The bridge is set up only for %1.</source>
        <translation>ブリッジは %1 に対してのみ設定されています。</translation>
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
    <name>app::DecompilerTrial</name>
    <message>
        <source>REA&apos;s answer holds no code.</source>
        <translation>REA の応答にコードがありません。</translation>
    </message>
    <message>
        <source>%1 can&apos;t be copied: %2</source>
        <translation>%1 をコピーできません: %2</translation>
    </message>
</context>
<context>
    <name>app::Download</name>
    <message>
        <source>the server has sent nothing for a minute</source>
        <translation>サーバーから 1 分間応答がありません</translation>
    </message>
    <message>
        <source>it is larger than 2 GiB</source>
        <translation>2 GiB を超えています</translation>
    </message>
    <message>
        <source>can&apos;t write %1: %2</source>
        <translation>%1 に書き込めません: %2</translation>
    </message>
    <message>
        <source>the server answered %1 %2</source>
        <translation>サーバーの応答は %1 %2 でした</translation>
    </message>
</context>
<context>
    <name>app::EvidenceCollector</name>
    <message>
        <source>The Evidence of one or more recent calls of %1 couldn&apos;t be saved, because REA no longer gave it out. Make those calls again if you need it.</source>
        <translation>直近の 1 件以上の %1 の呼び出しの Evidence は、REA から取得できなくなったため保存できませんでした。必要であれば、もう一度呼び出してください。</translation>
    </message>
    <message>
        <source>REA ended before it had exported its Evidence. The case has each record that a reply named, but may lack others.</source>
        <translation>REA は Evidence をエクスポートする前に終了しました。応答に示されたレコードはすべてケースにありますが、それ以外は欠けている可能性があります。</translation>
    </message>
</context>
<context>
    <name>app::EvidenceDatabase</name>
    <message>
        <source>Can&apos;t use the case&apos;s Evidence in %1: %2</source>
        <translation>%1 にあるケースの Evidence を使用できません: %2</translation>
    </message>
    <message>
        <source>The stored record %1 is damaged.</source>
        <translation>保存されたレコード %1 は破損しています。</translation>
    </message>
</context>
<context>
    <name>app::EvidenceExportText</name>
    <message>
        <source>%1 exists. Name another file.</source>
        <translation>%1 は既に存在します。別のファイルを指定してください。</translation>
    </message>
    <message>
        <source>The case has no such Evidence.</source>
        <translation>このケースに該当する Evidence はありません。</translation>
    </message>
    <message>
        <source>%1 has been written, but lacks the case&apos;s latest Evidence. %2</source>
        <translation>%1 を書き込みましたが、ケースの最新の Evidence は含まれていません。%2</translation>
    </message>
</context>
<context>
    <name>app::ExportText</name>
    <message>
        <source>The name of an export ends in .jsonl, .csv or .md; got %1.</source>
        <translation>エクスポートのファイル名は .jsonl、.csv、.md のいずれかで終わる必要があります。指定された値: %1。</translation>
    </message>
    <message>
        <source>Can&apos;t write %1: %2</source>
        <translation>%1 に書き込めません: %2</translation>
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
    <message>
        <source>%1 has a hard link, which this change splits: the other name keeps the old text.</source>
        <translation>%1 にはハードリンクがあり、この変更で切り離されます。もう一方の名前には古い内容が残ります。</translation>
    </message>
    <message>
        <source>%1 would lose its owner or group, so it was left alone.</source>
        <translation>%1 は所有者またはグループが変わってしまうため、変更しませんでした。</translation>
    </message>
</context>
<context>
    <name>app::FileHashes</name>
    <message>
        <source>It no longer exists.</source>
        <translation>もう存在しません。</translation>
    </message>
    <message>
        <source>It is no ordinary file that can be read.</source>
        <translation>読み取れる通常のファイルではありません。</translation>
    </message>
</context>
<context>
    <name>app::ForeignFile</name>
    <message>
        <source>REA left no ordinary file at %1.</source>
        <translation>REA は %1 に通常のファイルを残しませんでした。</translation>
    </message>
</context>
<context>
    <name>app::GhidraInstaller</name>
    <message>
        <source>The archive isn&apos;t a Ghidra release: it has no %1.</source>
        <translation>このアーカイブは Ghidra のリリースではありません。%1 がありません。</translation>
    </message>
    <message>
        <source>The installed REA wants Ghidra %1, and will refuse %2.</source>
        <translation>インストール済みの REA には Ghidra %1 が必要で、%2 は拒否されます。</translation>
    </message>
    <message>
        <source>Trying the new Ghidra</source>
        <translation>新しい Ghidra を試しています</translation>
    </message>
    <message>
        <source>Ghidra also needs JDK %1. To get one, run &quot;rea-bridge install jdk&quot;.</source>
        <translation>Ghidra には JDK %1 も必要です。入手するには &quot;rea-bridge install jdk&quot; を実行してください。</translation>
    </message>
    <message>
        <source>The installed REA refuses Ghidra %1. %2</source>
        <translation>インストール済みの REA は Ghidra %1 を拒否します。%2</translation>
    </message>
    <message>
        <source>This archive has no decompiler for this machine; Ghidra&apos;s own guide says how to build one.</source>
        <translation>このアーカイブには、このマシン用のデコンパイラーが含まれていません。ビルド方法は Ghidra のガイドにあります。</translation>
    </message>
</context>
<context>
    <name>app::GhidraRelease</name>
    <message>
        <source>We know of no archive of Ghidra %1 that REA can use on %2 with %3. Build Ghidra as its own guide says, and set GHIDRA_INSTALL_DIR.</source>
        <translation>%2（%3）で REA が使える Ghidra %1 のアーカイブは確認できていません。Ghidra のガイドに従ってビルドし、GHIDRA_INSTALL_DIR を設定してください。</translation>
    </message>
    <message>
        <source>We know of no archive of Ghidra %1. Install it by its URL and SHA-256.</source>
        <translation>Ghidra %1 のアーカイブは確認できていません。URL と SHA-256 を指定してインストールしてください。</translation>
    </message>
</context>
<context>
    <name>app::GhidraStatus</name>
    <message>
        <source>REA decides which Ghidra and JDK fit, and it can&apos;t be asked.</source>
        <translation>どの Ghidra と JDK が合うかは REA が決めますが、REA に問い合わせできません。</translation>
    </message>
    <message>
        <source>REA doesn&apos;t say which Ghidra it wants. Install one by its version, or by its URL and SHA-256.</source>
        <translation>REA は必要な Ghidra を示していません。バージョン、または URL と SHA-256 を指定してインストールしてください。</translation>
    </message>
</context>
<context>
    <name>app::GuardSettings</name>
    <message>
        <source>A rule is for one tool&apos;s name, or for the class @run, @network or @write; got &quot;%1&quot;.</source>
        <translation>ルールの対象はツール名か、クラス @run、@network、@write です。指定された値は「%1」です。</translation>
    </message>
    <message>
        <source>A rule must say allow, ask or deny; got &quot;%1&quot;.</source>
        <translation>ルールは allow、ask、deny のいずれかです。指定された値は「%1」です。</translation>
    </message>
</context>
<context>
    <name>app::GuardText</name>
    <message>
        <source>No.</source>
        <translation>いいえ。</translation>
    </message>
    <message>
        <source>Only if you approve the call.</source>
        <translation>呼び出しを承認した場合のみです。</translation>
    </message>
    <message>
        <source>Only through a program that you approve.</source>
        <translation>承認したプログラムを通じてのみです。</translation>
    </message>
    <message>
        <source>Yes.</source>
        <translation>はい。</translation>
    </message>
    <message>
        <source>Yes, through a program that it runs.</source>
        <translation>はい。実行するプログラムを通じて可能です。</translation>
    </message>
    <message>
        <source>It can write wherever you can.</source>
        <translation>あなたが書き込める場所すべてに書き込めます。</translation>
    </message>
    <message>
        <source>Reach the network?</source>
        <translation>ネットワークに接続できる？</translation>
    </message>
    <message>
        <source>Run programs?</source>
        <translation>プログラムを実行できる？</translation>
    </message>
    <message>
        <source>They run in the sandbox.</source>
        <translation>サンドボックス内で実行されます。</translation>
    </message>
    <message>
        <source>They run as you, with no sandbox.</source>
        <translation>サンドボックスなしで、あなたの権限で実行されます。</translation>
    </message>
    <message>
        <source>No. The sandbox has no network.</source>
        <translation>いいえ。サンドボックスにはネットワークがありません。</translation>
    </message>
    <message>
        <source>Write files?</source>
        <translation>ファイルに書き込める？</translation>
    </message>
    <message>
        <source>These tools have looser rules of their own, which come first: %1.</source>
        <translation>次のツールには、より緩い個別のルールがあり、そちらが優先されます: %1。</translation>
    </message>
    <message>
        <source>Allow</source>
        <translation>許可</translation>
    </message>
    <message>
        <source>Ask me</source>
        <translation>確認する</translation>
    </message>
    <message>
        <source>Deny</source>
        <translation>拒否</translation>
    </message>
    <message>
        <source>No sandbox</source>
        <translation>サンドボックスなし</translation>
    </message>
    <message>
        <source>Sandbox with network</source>
        <translation>サンドボックス（ネットワークあり）</translation>
    </message>
    <message>
        <source>Sandbox with no network</source>
        <translation>サンドボックス（ネットワークなし）</translation>
    </message>
    <message>
        <source>Tools that run programs (%1)</source>
        <translation>プログラムを実行するツール (%1)</translation>
    </message>
    <message>
        <source>Tools that use the network (%1)</source>
        <translation>ネットワークを使うツール (%1)</translation>
    </message>
    <message>
        <source>Tools that write files (%1)</source>
        <translation>ファイルに書き込むツール (%1)</translation>
    </message>
    <message>
        <source>It can write only in its client&apos;s folder, unless that is your home, in the folders that you have granted REA, and in its temporary folder.</source>
        <translation>書き込めるのは、クライアントのフォルダー（ホームの場合を除く）、REA に許可したフォルダー、専用の一時フォルダーだけです。</translation>
    </message>
    <message>
        <source>It can write only in %1 or a worktree of it, in the case&apos;s saved state, in the folders that you have granted REA, and in its temporary folder.</source>
        <translation>書き込めるのは、%1 とそのワークツリー、ケースの保存された状態、REA に許可したフォルダー、専用の一時フォルダーだけです。</translation>
    </message>
    <message>
        <source>a program, or someone else&apos;s code</source>
        <translation>プログラムまたは他者のコード</translation>
    </message>
    <message>
        <source>It would run %1 as you, with no sandbox.</source>
        <translation>%1 を、サンドボックスなしであなたの権限で実行します。</translation>
    </message>
    <message>
        <source>It would run %1 in the sandbox.</source>
        <translation>%1 をサンドボックス内で実行します。</translation>
    </message>
    <message>
        <source>The program would get these arguments: %1</source>
        <translation>プログラムに渡される引数: %1</translation>
    </message>
    <message>
        <source>The sandbox would keep it from the network.</source>
        <translation>サンドボックスがネットワークへの接続を防ぎます。</translation>
    </message>
    <message>
        <source>It would connect to %1</source>
        <translation>接続先: %1</translation>
    </message>
    <message>
        <source>It could use the network.</source>
        <translation>ネットワークを使う可能性があります。</translation>
    </message>
    <message>
        <source>It would write to %1</source>
        <translation>書き込み先: %1</translation>
    </message>
    <message>
        <source>It could write files.</source>
        <translation>ファイルを書き込む可能性があります。</translation>
    </message>
</context>
<context>
    <name>app::HandoverOperations</name>
    <message>
        <source>The name %1 is taken by a removed case&apos;s work.</source>
        <translation>名前 %1 は、削除されたケースの作業に使われています。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; isn&apos;t a folder.</source>
        <translation>「%1」はフォルダーではありません。</translation>
    </message>
    <message>
        <source>Waiting for the latest results…</source>
        <translation>最新の結果を待っています…</translation>
    </message>
    <message>
        <source>%1 wasn&apos;t imported: %2</source>
        <translation>%1 はインポートされませんでした: %2</translation>
    </message>
    <message>
        <source>The host is stopping.</source>
        <translation>ホストは終了処理中です。</translation>
    </message>
</context>
<context>
    <name>app::HealthOperations</name>
    <message>
        <source>The bridge isn&apos;t listening. Start it first.</source>
        <translation>ブリッジは待ち受けていません。先に開始してください。</translation>
    </message>
    <message>
        <source>Connection</source>
        <translation>接続</translation>
    </message>
    <message>
        <source>Mend that, and test again. Your clients&apos; entries can stay as they are.</source>
        <translation>これを直してから再テストしてください。クライアントのエントリーはそのままで構いません。</translation>
    </message>
    <message>
        <source>%1 %2 answered, with %3 tools.</source>
        <translation>%1 %2 が応答しました。ツールは %3 個です。</translation>
    </message>
</context>
<context>
    <name>app::Host</name>
    <message>
        <source>The host is stopping.</source>
        <translation>ホストは終了処理中です。</translation>
    </message>
    <message>
        <source>%1 is missing or empty, so the bridge keeps its earlier settings. Put it back, or restart the bridge.</source>
        <translation>%1 が存在しないか空のため、ブリッジはこれまでの設定を使い続けます。ファイルを元に戻すか、ブリッジを再起動してください。</translation>
    </message>
    <message>
        <source>The case %1 has work that isn&apos;t saved. %2</source>
        <translation>ケース %1 に保存されていない作業があります。%2</translation>
    </message>
    <message>
        <source>The latest replies aren&apos;t in the journal. %1</source>
        <translation>最新の応答はジャーナルに保存されていません。%1</translation>
    </message>
</context>
<context>
    <name>app::HostChecks</name>
    <message>
        <source>Looking…</source>
        <translation>検索中…</translation>
    </message>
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
    <message>
        <source>Journal</source>
        <translation>ジャーナル</translation>
    </message>
    <message>
        <source>New calls are being recorded.</source>
        <translation>新しい呼び出しは記録されています。</translation>
    </message>
    <message>
        <source>Sessions work as usual, and their calls are recorded once this is mended.</source>
        <translation>セッションは通常どおり動作し、この問題が解消されると呼び出しが記録されます。</translation>
    </message>
    <message>
        <source>%1; HTTP sessions outside cases have %2 of their %3</source>
        <translation>%1。ケース外の HTTP セッションは上限 %3 のうち %2 を使用中</translation>
    </message>
    <message>
        <source>Evidence not saved</source>
        <translation>Evidence 未保存</translation>
    </message>
    <message>
        <source>The case %1 can&apos;t save its work. %2</source>
        <translation>ケース %1 は作業を保存できません。%2</translation>
    </message>
    <message>
        <source>Mend that, and keep the bridge running. It tries again by itself.</source>
        <translation>原因を解消し、ブリッジは実行したままにしてください。自動的に再試行されます。</translation>
    </message>
    <message>
        <source>Stored results</source>
        <translation>保存された結果</translation>
    </message>
    <message>
        <source>The journal and its results take more than %1 GiB.</source>
        <translation>ジャーナルとその結果が %1 GiB を超えています。</translation>
    </message>
    <message>
        <source>To prune it, set journal_days, which spares notes and what they cite. Or remove a finished case with: rea-bridge case remove NAME --purge</source>
        <translation>減らすには journal_days を設定してください。ノートとその引用先は残ります。または、完了したケースを次のコマンドで削除します: rea-bridge case remove NAME --purge</translation>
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
    <message>
        <source>REA Bridge is already running. To stop it: rea-bridge stop</source>
        <translation>REA Bridge はすでに実行中です。停止するには: rea-bridge stop</translation>
    </message>
</context>
<context>
    <name>app::HttpProbe</name>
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
    <name>app::InstallRun</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1 %2 is installed.</source>
        <translation>%1 %2 をインストールしました。</translation>
    </message>
    <message>
        <source>%1 %2 is there and works, so it stays.</source>
        <translation>%1 %2 はすでにあり動作するため、そのままにします。</translation>
    </message>
</context>
<context>
    <name>app::Installer</name>
    <message>
        <source>Cancelled.</source>
        <translation>キャンセルしました。</translation>
    </message>
    <message>
        <source>%1 failed: %2</source>
        <translation>「%1」に失敗しました: %2</translation>
    </message>
    <message>
        <source>%1 Nothing was changed.</source>
        <translation>%1 何も変更されていません。</translation>
    </message>
</context>
<context>
    <name>app::IntakeText</name>
    <message>
        <source>%1 isn&apos;t a whole Evidence bundle.</source>
        <translation>%1 は完全な Evidence バンドルではありません。</translation>
    </message>
    <message>
        <source>The Evidence in %1 couldn&apos;t be taken into the case: %2</source>
        <translation>%1 の Evidence をケースに取り込めませんでした: %2</translation>
    </message>
    <message>
        <source>The latest Evidence wasn&apos;t saved: %1</source>
        <translation>最新の Evidence は保存されていません: %1</translation>
    </message>
</context>
<context>
    <name>app::JdkInstaller</name>
    <message>
        <source>It isn&apos;t known which JDK is needed. Name one, as in &quot;rea-bridge install jdk 25&quot;.</source>
        <translation>必要な JDK が分かりません。&quot;rea-bridge install jdk 25&quot; のように指定してください。</translation>
    </message>
    <message>
        <source>We know of no JDK archive for %1.</source>
        <translation>%1 用の JDK アーカイブは確認できていません。</translation>
    </message>
    <message>
        <source>%1 lists no JDK %2 for this machine.</source>
        <translation>%1 にはこのマシン用の JDK %2 がありません。</translation>
    </message>
    <message>
        <source>Trying the new JDK</source>
        <translation>新しい JDK を試しています</translation>
    </message>
    <message>
        <source>The archive holds no JDK that runs on this machine.</source>
        <translation>このアーカイブには、このマシンで動作する JDK がありません。</translation>
    </message>
    <message>
        <source>REA&apos;s Ghidra needs JDK %1, and this is %2.</source>
        <translation>REA の Ghidra には JDK %1 が必要ですが、これは %2 です。</translation>
    </message>
</context>
<context>
    <name>app::JournalBacklog</name>
    <message>
        <source>The journal was damaged. It was set aside as %1, and a new one was begun.</source>
        <translation>ジャーナルが破損していました。%1 として退避し、新しいジャーナルを開始しました。</translation>
    </message>
    <message>
        <source>Rows that were lost: %1.</source>
        <translation>失われた行数: %1。</translation>
    </message>
    <message>
        <source>Replies that were lost: %1.</source>
        <translation>失われた応答の数: %1。</translation>
    </message>
</context>
<context>
    <name>app::JournalDatabase</name>
    <message>
        <source>Can&apos;t use the journal %1: %2</source>
        <translation>ジャーナル %1 を使用できません: %2</translation>
    </message>
</context>
<context>
    <name>app::JournalFilter</name>
    <message>
        <source>A time is like 2026-03-31, 2026-03-31T14:00, 90m, 2h or 7d; got &quot;%1&quot;.</source>
        <translation>時刻は 2026-03-31、2026-03-31T14:00、90m、2h、7d のように指定します。指定された値:「%1」。</translation>
    </message>
    <message>
        <source>A sample is named by its SHA-256, or the start of that; got &quot;%1&quot;.</source>
        <translation>検体は SHA-256 またはその先頭部分で指定します。指定された値:「%1」。</translation>
    </message>
    <message>
        <source>The limit must be a whole number above 0; got &quot;%1&quot;.</source>
        <translation>上限は 1 以上の整数にしてください。指定された値:「%1」。</translation>
    </message>
    <message>
        <source>An id is a whole number above 0; got &quot;%1&quot;.</source>
        <translation>ID は 0 より大きい整数です。指定された値: 「%1」。</translation>
    </message>
</context>
<context>
    <name>app::JournalText</name>
    <message>
        <source>REA was parked</source>
        <translation>REA を保留しました</translation>
    </message>
    <message>
        <source>REA was handed over</source>
        <translation>REA を引き継ぎました</translation>
    </message>
    <message>
        <source>The parked REA was stopped</source>
        <translation>保留中の REA を停止しました</translation>
    </message>
    <message>
        <source>The saved state was restored</source>
        <translation>保存された状態を復元しました</translation>
    </message>
    <message>
        <source>The restore was incomplete</source>
        <translation>復元は不完全でした</translation>
    </message>
    <message>
        <source>The Evidence wasn&apos;t saved</source>
        <translation>Evidence を保存できませんでした</translation>
    </message>
    <message>
        <source>Variables were changed</source>
        <translation>変数が変更されました</translation>
    </message>
    <message>
        <source>The case was reset</source>
        <translation>ケースをリセットしました</translation>
    </message>
    <message>
        <source>A session ended</source>
        <translation>セッションが終了しました</translation>
    </message>
    <message>
        <source>Interrupted</source>
        <translation>中断</translation>
    </message>
    <message>
        <source>The arguments were too long to keep whole.</source>
        <translation>引数が長すぎるため、全体は保存されていません。</translation>
    </message>
    <message>
        <source>Target: %1</source>
        <translation>ターゲット: %1</translation>
    </message>
    <message>
        <source>SHA-256: %1</source>
        <translation>SHA-256: %1</translation>
    </message>
    <message>
        <source>Evidence: %1</source>
        <translation>Evidence: %1</translation>
    </message>
    <message>
        <source>Reply: %1</source>
        <translation>応答: %1</translation>
    </message>
    <message>
        <source>Session: %1</source>
        <translation>セッション: %1</translation>
    </message>
    <message>
        <source>Rules were changed</source>
        <translation>ルールが変更されました</translation>
    </message>
    <message>
        <source>The guard&apos;s settings were changed</source>
        <translation>ガードの設定が変更されました</translation>
    </message>
    <message>
        <source>A rule denied a call</source>
        <translation>ルールが呼び出しを拒否しました</translation>
    </message>
    <message>
        <source>You were asked about a call</source>
        <translation>呼び出しの承認を求めました</translation>
    </message>
    <message>
        <source>You approved a call</source>
        <translation>呼び出しを承認しました</translation>
    </message>
    <message>
        <source>You approved a tool for the session</source>
        <translation>このセッションでツールを承認しました</translation>
    </message>
    <message>
        <source>You refused a call</source>
        <translation>呼び出しを却下しました</translation>
    </message>
    <message>
        <source>A call wasn&apos;t approved in time</source>
        <translation>呼び出しが時間内に承認されませんでした</translation>
    </message>
    <message>
        <source>The session was paused</source>
        <translation>セッションを一時停止しました</translation>
    </message>
    <message>
        <source>The session was resumed</source>
        <translation>セッションを再開しました</translation>
    </message>
    <message>
        <source>The session made very many calls</source>
        <translation>セッションの呼び出しが非常に多くなりました</translation>
    </message>
    <message>
        <source>The memory limit was near</source>
        <translation>メモリ上限に近づきました</translation>
    </message>
    <message>
        <source>The memory limit was passed</source>
        <translation>メモリ上限を超えました</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>A held call&apos;s client left</source>
        <translation>保留中の呼び出しのクライアントが終了しました</translation>
    </message>
    <message>
        <source>Time: %1</source>
        <translation>時刻: %1</translation>
    </message>
    <message>
        <source>Error code: %1</source>
        <translation>エラーコード: %1</translation>
    </message>
    <message>
        <source>REA was replaced</source>
        <translation>REA を入れ替えました</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>ノート</translation>
    </message>
    <message>
        <source>A note was changed</source>
        <translation>ノートが変更されました</translation>
    </message>
    <message>
        <source>A note was removed</source>
        <translation>ノートが削除されました</translation>
    </message>
    <message>
        <source>Evidence was added</source>
        <translation>Evidence が追加されました</translation>
    </message>
    <message>
        <source>A call was outside REA&apos;s permissions</source>
        <translation>呼び出しが REA の権限の範囲外でした</translation>
    </message>
    <message>
        <source>The case was imported</source>
        <translation>ケースがインポートされました</translation>
    </message>
    <message>
        <source>You accepted the imported edits</source>
        <translation>インポートされた編集を受け入れました</translation>
    </message>
    <message>
        <source>The package&apos;s sender</source>
        <translation>パッケージの送り主</translation>
    </message>
    <message>
        <source>You</source>
        <translation>あなた</translation>
    </message>
    <message>
        <source>%1 (imported)</source>
        <translation>%1（インポート）</translation>
    </message>
    <message>
        <source>Imported: %1</source>
        <translation>インポート: %1</translation>
    </message>
</context>
<context>
    <name>app::LastSave</name>
    <message>
        <source>REA didn&apos;t answer, so its Evidence wasn&apos;t saved.</source>
        <translation>REA が応答しなかったため、Evidence は保存されませんでした。</translation>
    </message>
    <message>
        <source>Its Evidence is in %1</source>
        <translation>Evidence の保存先: %1</translation>
    </message>
    <message>
        <source>Its Evidence wasn&apos;t saved: %1</source>
        <translation>Evidence は保存されませんでした: %1</translation>
    </message>
</context>
<context>
    <name>app::LineFile</name>
    <message>
        <source>It lacks the file %1.</source>
        <translation>ファイル %1 がありません。</translation>
    </message>
    <message>
        <source>The line is too long.</source>
        <translation>行が長すぎます。</translation>
    </message>
    <message>
        <source>The line is no JSON object.</source>
        <translation>この行は JSON オブジェクトではありません。</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1、%2 行目: %3</translation>
    </message>
</context>
<context>
    <name>app::LossNotes</name>
    <message>
        <source>The bridge ended before it had saved all of this case&apos;s work, so the results of the last calls may be missing. Make those calls again if you need them.</source>
        <translation>このケースの作業をすべて保存する前にブリッジが終了したため、最後の呼び出しの結果が失われている可能性があります。必要であれば、もう一度呼び出してください。</translation>
    </message>
</context>
<context>
    <name>app::McpProbe</name>
    <message>
        <source>It didn&apos;t answer within %1 s.</source>
        <translation>%1 秒以内に応答がありませんでした。</translation>
    </message>
</context>
<context>
    <name>app::MemoryLimiter</name>
    <message>
        <source>REA and its engines use %1 MiB, and the limit is %2 MiB.</source>
        <translation>REA とそのエンジンの使用量は %1 MiB で、上限は %2 MiB です。</translation>
    </message>
    <message>
        <source>Over its memory limit: %1</source>
        <translation>メモリ上限を超えました: %1</translation>
    </message>
</context>
<context>
    <name>app::MissingTools</name>
    <message>
        <source>%1: about %2 MB</source>
        <translation>%1: 約 %2 MB</translation>
    </message>
    <message>
        <source>%1: about %2 MB, unless REA finds one that works</source>
        <translation>%1: 約 %2 MB（動作するものを REA が見つけた場合は不要）</translation>
    </message>
    <message>
        <source>In all: about %1 MB</source>
        <translation>合計: 約 %1 MB</translation>
    </message>
    <message>
        <source>Optional. REA needs it, or another engine, to analyse native code.</source>
        <translation>任意です。REA がネイティブコードを解析するには、これか別のエンジンが必要です。</translation>
    </message>
    <message>
        <source>Version %1, which this REA takes.</source>
        <translation>バージョン %1。この REA で使えます。</translation>
    </message>
    <message>
        <source>Version %1 fits this REA.</source>
        <translation>この REA にはバージョン %1 が合います。</translation>
    </message>
    <message>
        <source>This REA refuses your version %1.</source>
        <translation>この REA はお使いのバージョン %1 を拒否します。</translation>
    </message>
    <message>
        <source>Only Ghidra needs it.</source>
        <translation>Ghidra にのみ必要です。</translation>
    </message>
    <message>
        <source>Version %1, which Ghidra takes.</source>
        <translation>バージョン %1。Ghidra で使えます。</translation>
    </message>
    <message>
        <source>None was found.</source>
        <translation>見つかりませんでした。</translation>
    </message>
    <message>
        <source>The one found is %1.</source>
        <translation>見つかったのは %1 です。</translation>
    </message>
    <message>
        <source>Ghidra needs JDK %1.</source>
        <translation>Ghidra には JDK %1 が必要です。</translation>
    </message>
</context>
<context>
    <name>app::NodeInstaller</name>
    <message>
        <source>%1 isn&apos;t named as Node.js names its archives, so its SHA-256 can&apos;t be looked up. Give it with --sha256.</source>
        <translation>%1 は Node.js のアーカイブの名前ではないため、SHA-256 を調べられません。--sha256 で指定してください。</translation>
    </message>
    <message>
        <source>%1 lists no Node.js %2.</source>
        <translation>%1 には Node.js %2 がありません。</translation>
    </message>
    <message>
        <source>Node.js publishes no archive %1.</source>
        <translation>Node.js はアーカイブ %1 を公開していません。</translation>
    </message>
    <message>
        <source>Trying the new Node.js</source>
        <translation>新しい Node.js を試しています</translation>
    </message>
    <message>
        <source>The archive holds no Node.js that runs on this machine.</source>
        <translation>このアーカイブには、このマシンで動作する Node.js がありません。</translation>
    </message>
    <message>
        <source>REA needs Node.js %1, and this is %2.</source>
        <translation>REA には Node.js %1 が必要ですが、これは %2 です。</translation>
    </message>
    <message>
        <source>Node.js %1 runs only an older REA. The latest needs %2.</source>
        <translation>Node.js %1 では古い REA しか動きません。最新版には %2 が必要です。</translation>
    </message>
    <message>
        <source>That Node.js doesn&apos;t run on this machine: %1</source>
        <translation>この Node.js はこのマシンでは動作しません: %1</translation>
    </message>
    <message>
        <source>Node.js %1 doesn&apos;t run on this machine, so an older one is taken: %2</source>
        <translation>Node.js %1 はこのマシンでは動作しないため、古いものを使います: %2</translation>
    </message>
</context>
<context>
    <name>app::Notes</name>
    <message>
        <source>A note needs some text, and has at most %1 characters.</source>
        <translation>ノートには本文が必要で、最大 %1 文字です。</translation>
    </message>
    <message>
        <source>A note can cite at most %1 results.</source>
        <translation>ノートが引用できる結果は最大 %1 件です。</translation>
    </message>
    <message>
        <source>The case %1 has no result %2 to cite.</source>
        <translation>ケース %1 には引用できる結果 %2 がありません。</translation>
    </message>
    <message>
        <source>The case %1 hasn&apos;t exactly one sample whose SHA-256 starts with %2.</source>
        <translation>ケース %1 には、SHA-256 が %2 で始まるサンプルがないか、複数あります。</translation>
    </message>
    <message>
        <source>There is no note %1.</source>
        <translation>ノート %1 はありません。</translation>
    </message>
</context>
<context>
    <name>app::Npm</name>
    <message>
        <source>Node.js wasn&apos;t found.</source>
        <translation>Node.js が見つかりません。</translation>
    </message>
    <message>
        <source>Node.js %1, at %2, won&apos;t run REA.</source>
        <translation>%2 の Node.js %1 では REA を実行できません。</translation>
    </message>
    <message>
        <source>npm wasn&apos;t found beside %1 or on PATH. Install it with Node.js.</source>
        <translation>npm が %1 の隣にも PATH にもありません。Node.js と一緒にインストールしてください。</translation>
    </message>
    <message>
        <source>npm couldn&apos;t tell REA&apos;s latest version. %1</source>
        <translation>npm から REA の最新バージョンを取得できませんでした。%1</translation>
    </message>
    <message>
        <source>The latest REA is %1.</source>
        <translation>最新の REA は %1 です。</translation>
    </message>
    <message>
        <source>You have REA %1, and %2 is out.</source>
        <translation>お使いの REA は %1 で、%2 が公開されています。</translation>
    </message>
    <message>
        <source>You have REA %1, and the latest is %2.</source>
        <translation>お使いの REA は %1 で、最新は %2 です。</translation>
    </message>
</context>
<context>
    <name>app::PackageExportText</name>
    <message>
        <source>Copying the Evidence…</source>
        <translation>Evidence をコピーしています…</translation>
    </message>
    <message>
        <source>Copying the journal and the results…</source>
        <translation>ジャーナルと結果をコピーしています…</translation>
    </message>
    <message>
        <source>Copying the samples…</source>
        <translation>サンプルをコピーしています…</translation>
    </message>
    <message>
        <source>The name of a package ends in .zip; got %1.</source>
        <translation>パッケージの名前は .zip で終わります。指定されたのは %1 です。</translation>
    </message>
    <message>
        <source>Packing…</source>
        <translation>圧縮しています…</translation>
    </message>
</context>
<context>
    <name>app::PackageImport</name>
    <message>
        <source>Unpacking…</source>
        <translation>展開しています…</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>そのようなファイルはありません。</translation>
    </message>
    <message>
        <source>Checking the hashes…</source>
        <translation>ハッシュを確認しています…</translation>
    </message>
    <message>
        <source>It was written by a later REA Bridge.</source>
        <translation>より新しい REA Bridge で書かれています。</translation>
    </message>
    <message>
        <source>It holds no case of REA Bridge.</source>
        <translation>REA Bridge のケースが入っていません。</translation>
    </message>
    <message>
        <source>Copying the samples…</source>
        <translation>サンプルをコピーしています…</translation>
    </message>
    <message>
        <source>Looking for the samples…</source>
        <translation>サンプルを探しています…</translation>
    </message>
    <message>
        <source>The line is no sample.</source>
        <translation>この行はサンプルではありません。</translation>
    </message>
    <message>
        <source>A call of &quot;%1&quot; is no edit of a sample.</source>
        <translation>「%1」の呼び出しはサンプルの編集ではありません。</translation>
    </message>
    <message>
        <source>Reading the Evidence…</source>
        <translation>Evidence を読み込んでいます…</translation>
    </message>
    <message>
        <source>The line is no Evidence.</source>
        <translation>この行は Evidence ではありません。</translation>
    </message>
    <message>
        <source>The line is no row of a journal.</source>
        <translation>この行はジャーナルの項目ではありません。</translation>
    </message>
    <message>
        <source>Reading the journal and the results…</source>
        <translation>ジャーナルと結果を読み込んでいます…</translation>
    </message>
    <message>
        <source>The line is no result.</source>
        <translation>この行は結果ではありません。</translation>
    </message>
    <message>
        <source>The result belongs to no row.</source>
        <translation>この結果はどの項目にも属していません。</translation>
    </message>
    <message>
        <source>The note has no time, or cites a row that the package lacks.</source>
        <translation>ノートに時刻がないか、パッケージにない項目を引用しています。</translation>
    </message>
    <message>
        <source>Can&apos;t make %1.</source>
        <translation>%1 を作成できません。</translation>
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
    <name>app::Progress</name>
    <message>
        <source>It was cancelled, and nothing has changed.</source>
        <translation>キャンセルされました。何も変更されていません。</translation>
    </message>
</context>
<context>
    <name>app::ReaEdits</name>
    <message>
        <source>This REA lacks the sample&apos;s names and comments, because they can&apos;t be read: %1</source>
        <translation>サンプルの名前とコメントを読み取れないため、この REA にはそれらがありません: %1</translation>
    </message>
    <message>
        <source>REA wasn&apos;t given all of the sample&apos;s names and comments. Make the call again.</source>
        <translation>サンプルの名前とコメントの一部が REA に渡されていません。もう一度呼び出してください。</translation>
    </message>
    <message>
        <source>This REA lacks %1 of the sample&apos;s names and comments. The case keeps them for the next one. %2</source>
        <translation>この REA にはサンプルの名前とコメントのうち %1 件がありません。ケースは次の REA のためにそれらを保持します。%2</translation>
    </message>
    <message>
        <source>a cancel had stopped its engine</source>
        <translation>キャンセルによってエンジンが停止した</translation>
    </message>
</context>
<context>
    <name>app::ReaInstaller</name>
    <message>
        <source>&quot;%1&quot; is neither a version, such as 3.1.0, nor an existing tarball.</source>
        <translation>「%1」は 3.1.0 のようなバージョンでも、既存の tarball でもありません。</translation>
    </message>
    <message>
        <source>Looking for Node.js</source>
        <translation>Node.js を検索</translation>
    </message>
    <message>
        <source>Installing REA with npm</source>
        <translation>npm で REA をインストール</translation>
    </message>
    <message>
        <source>Trying the new REA</source>
        <translation>新しい REA を試行</translation>
    </message>
    <message>
        <source>Sessions still use %1. For this copy, run: rea-bridge config unset rea_command</source>
        <translation>セッションは引き続き %1 を使います。このコピーを使うには次を実行してください: rea-bridge config unset rea_command</translation>
    </message>
    <message>
        <source>That package has no command &quot;rea&quot;.</source>
        <translation>このパッケージにはコマンド「rea」がありません。</translation>
    </message>
    <message>
        <source>The new REA doesn&apos;t work. %1</source>
        <translation>新しい REA が動作しません。%1</translation>
    </message>
    <message>
        <source>REA %1 needs Node.js %2, and the newest here is %3. To get another, run &quot;rea-bridge install node VERSION&quot;.</source>
        <translation>REA %1 には Node.js %2 が必要ですが、ここにある最新は %3 です。別のものを入手するには &quot;rea-bridge install node VERSION&quot; を実行してください。</translation>
    </message>
    <message>
        <source>REA&apos;s tools with &quot;frida&quot; in their names lack their native part, because no package&apos;s install script is run. To get it, run &quot;npm rebuild frida&quot; in %1, with %2 first on PATH.</source>
        <translation>パッケージのインストールスクリプトは実行しないため、名前に「frida」を含む REA のツールにはネイティブ部分がありません。入手するには、PATH の先頭に %2 を置き、%1 で「npm rebuild frida」を実行してください。</translation>
    </message>
</context>
<context>
    <name>app::ReaLocator</name>
    <message>
        <source>The helper program %1 is missing. Install REA Bridge again.</source>
        <translation>補助プログラム %1 がありません。REA Bridge を再インストールしてください。</translation>
    </message>
    <message>
        <source>REA&apos;s working folder %1 doesn&apos;t exist.</source>
        <translation>REA の作業フォルダー %1 が存在しません。</translation>
    </message>
    <message>
        <source>REA is at %1, but Node.js wasn&apos;t found. To get it, run &quot;rea-bridge install node&quot;.</source>
        <translation>REA は %1 にありますが、Node.js が見つかりません。入手するには &quot;rea-bridge install node&quot; を実行してください。</translation>
    </message>
    <message>
        <source>REA wasn&apos;t found: there is no &quot;%1&quot; on PATH, on the login shell&apos;s PATH or in a Node.js manager&apos;s folders. Run &quot;rea-bridge install rea&quot;, or &quot;rea-bridge install all&quot; for Node.js and Ghidra too.</source>
        <translation>REA が見つかりません。PATH、ログインシェルの PATH、Node.js マネージャーのフォルダーのどこにも &quot;%1&quot; がありません。&quot;rea-bridge install rea&quot; を、Node.js と Ghidra も必要なら &quot;rea-bridge install all&quot; を実行してください。</translation>
    </message>
    <message>
        <source>REA wasn&apos;t found: the setting rea_command names %1, which isn&apos;t an executable file. Correct or unset that setting.</source>
        <translation>REA が見つかりません: 設定 rea_command の %1 は実行可能ファイルではありません。この設定を修正または解除してください。</translation>
    </message>
</context>
<context>
    <name>app::ReaTarget</name>
    <message>
        <source>it could retain no more Evidence</source>
        <translation>これ以上 Evidence を保持できなくなった</translation>
    </message>
    <message>
        <source>its engine had died</source>
        <translation>エンジンが停止していた</translation>
    </message>
    <message>
        <source>The engine for %1 has stopped, and the case can&apos;t repeat the changes that were made with %2. Check whether they are still there.</source>
        <translation>%1 のエンジンが停止しました。%2 で行った変更はケースでは再現できません。変更が残っているか確認してください。</translation>
    </message>
</context>
<context>
    <name>app::ReaTools</name>
    <message>
        <source>This REA has no tool %1.</source>
        <translation>この REA にはツール %1 がありません。</translation>
    </message>
    <message>
        <source>REA didn&apos;t list its tools.</source>
        <translation>REA がツールの一覧を返しませんでした。</translation>
    </message>
</context>
<context>
    <name>app::RecentRefusals</name>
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
    <message>
        <source>REA Bridge runs as administrator, and this client doesn&apos;t.</source>
        <translation>REA Bridge は管理者として実行されていますが、このクライアントはそうではありません。</translation>
    </message>
    <message>
        <source>Quit REA Bridge, and start it as yourself.</source>
        <translation>REA Bridge を終了し、管理者権限なしで起動してください。</translation>
    </message>
</context>
<context>
    <name>app::ReportText</name>
    <message>
        <source>Target</source>
        <translation>ターゲット</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>パス</translation>
    </message>
    <message>
        <source>None is open</source>
        <translation>開かれていません</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>形式</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>実行 ID</translation>
    </message>
    <message>
        <source>Identity</source>
        <translation>識別情報</translation>
    </message>
    <message>
        <source>Package</source>
        <translation>パッケージ</translation>
    </message>
    <message>
        <source>Server</source>
        <translation>サーバー</translation>
    </message>
    <message>
        <source>Protocol</source>
        <translation>プロトコル</translation>
    </message>
    <message>
        <source>Analysis providers</source>
        <translation>解析プロバイダー</translation>
    </message>
    <message>
        <source>Bound</source>
        <translation>使用中</translation>
    </message>
    <message>
        <source>Chosen by</source>
        <translation>選択元</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>プロファイル</translation>
    </message>
    <message>
        <source>None</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>This target: %1</source>
        <translation>このターゲット: %1</translation>
    </message>
    <message>
        <source>Process lineage (history, not the live processes)</source>
        <translation>プロセス系統（履歴であり、現在のプロセスではありません）</translation>
    </message>
    <message>
        <source>launcher was %1</source>
        <translation>ランチャーは %1 でした</translation>
    </message>
    <message>
        <source>descendants were %1</source>
        <translation>子孫は %1 でした</translation>
    </message>
    <message>
        <source>Snapshots</source>
        <translation>スナップショット</translation>
    </message>
    <message>
        <source>Available</source>
        <translation>利用可能</translation>
    </message>
    <message>
        <source>The Evidence is in %1. Records: %2.</source>
        <translation>Evidence を %1 に保存しました。レコード数: %2。</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Allowed, by the grant %1.</source>
        <translation>許可 %1 により許可されます。</translation>
    </message>
    <message>
        <source>Denied.</source>
        <translation>拒否されます。</translation>
    </message>
    <message>
        <source>Missing: %1.</source>
        <translation>不足: %1。</translation>
    </message>
    <message>
        <source>%1: told to reload.</source>
        <translation>%1: 再読み込みを指示しました。</translation>
    </message>
    <message>
        <source>%1: has no grants to reload.</source>
        <translation>%1: 再読み込みする許可はありません。</translation>
    </message>
    <message>
        <source>%1: still starting; it is reloaded once it has reported its version.</source>
        <translation>%1: 起動中です。バージョンの報告後に再読み込みします。</translation>
    </message>
    <message>
        <source>%1: can&apos;t be reloaded, and needs a restart.</source>
        <translation>%1: 再読み込みできないため、再起動が必要です。</translation>
    </message>
    <message>
        <source>No session is live, and new ones read the grants afresh.</source>
        <translation>実行中のセッションはありません。新しいセッションは許可を読み直します。</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>不明</translation>
    </message>
    <message>
        <source>Read inputs to investigate</source>
        <translation>調査対象の入力を読む</translation>
    </message>
    <message>
        <source>Import Evidence</source>
        <translation>Evidence をインポート</translation>
    </message>
    <message>
        <source>Export Evidence</source>
        <translation>Evidence をエクスポート</translation>
    </message>
    <message>
        <source>Read workspaces</source>
        <translation>ワークスペースを読む</translation>
    </message>
    <message>
        <source>Write workspaces</source>
        <translation>ワークスペースに書く</translation>
    </message>
    <message>
        <source>Read snapshots</source>
        <translation>スナップショットを読む</translation>
    </message>
    <message>
        <source>Write snapshots</source>
        <translation>スナップショットを書く</translation>
    </message>
    <message>
        <source>Read reference sources</source>
        <translation>参照ソースを読む</translation>
    </message>
    <message>
        <source>Extract artifacts</source>
        <translation>アーティファクトを展開</translation>
    </message>
    <message>
        <source>Mount disk images</source>
        <translation>ディスクイメージをマウント</translation>
    </message>
    <message>
        <source>Run programs</source>
        <translation>プログラムを実行</translation>
    </message>
    <message>
        <source>Watch a browser</source>
        <translation>ブラウザーを観察</translation>
    </message>
    <message>
        <source>Drive a browser</source>
        <translation>ブラウザーを操作</translation>
    </message>
    <message>
        <source>Watch an Electron app</source>
        <translation>Electron アプリを観察</translation>
    </message>
    <message>
        <source>Drive an Electron app</source>
        <translation>Electron アプリを操作</translation>
    </message>
    <message>
        <source>Denied. This capability is switched off. REA&apos;s variables can switch it on.</source>
        <translation>拒否されました。この権限は無効です。REA の変数で有効にできます。</translation>
    </message>
    <message>
        <source>%1: is paused, because Windows can&apos;t reload it. Restart it, and then resume it.</source>
        <translation>%1: Windows では再読み込みできないため、一時停止しました。再起動してから再開してください。</translation>
    </message>
    <message>
        <source>The Evidence is in %1 files, as REA imports only so much at once: %2. Records: %3.</source>
        <translation>REA が一度にインポートできる量には限りがあるため、Evidence を %1 個のファイルに保存しました: %2。レコード数: %3。</translation>
    </message>
</context>
<context>
    <name>app::ResultOperations</name>
    <message>
        <source>Notes are kept in the journal, which is turned off for the case %1.</source>
        <translation>ノートはジャーナルに保存されますが、ケース %1 ではジャーナルが無効です。</translation>
    </message>
</context>
<context>
    <name>app::ResultSearch</name>
    <message>
        <source>The text to find is empty.</source>
        <translation>検索するテキストが空です。</translation>
    </message>
</context>
<context>
    <name>app::RowResult</name>
    <message>
        <source>There is no result %1.</source>
        <translation>結果 %1 はありません。</translation>
    </message>
    <message>
        <source>The row %1 (%2) has no result. The journal keeps only REA&apos;s own answers, and only while the case&apos;s key &quot;results&quot; is true.</source>
        <translation>行 %1 (%2) には結果がありません。ジャーナルに保存されるのは REA 自身の応答だけで、ケースのキー「results」が true の間に限られます。</translation>
    </message>
</context>
<context>
    <name>app::RuleOperations</name>
    <message>
        <source>There is no preset &quot;%1&quot;. The presets are: %2.</source>
        <translation>プリセット「%1」はありません。プリセットは %2 です。</translation>
    </message>
    <message>
        <source>No tool runs in the case %1 until this is mended: %2</source>
        <translation>次の問題を直すまで、ケース %1 ではツールを実行できません: %2</translation>
    </message>
</context>
<context>
    <name>app::SessionText</name>
    <message>
        <source>Case %1</source>
        <translation>ケース %1</translation>
    </message>
    <message>
        <source>No case</source>
        <translation>ケースなし</translation>
    </message>
    <message>
        <source>Session: %1</source>
        <translation>セッション: %1</translation>
    </message>
    <message>
        <source>Case: %1</source>
        <translation>ケース: %1</translation>
    </message>
    <message>
        <source>Folder: %1</source>
        <translation>フォルダー: %1</translation>
    </message>
    <message>
        <source>Target: %1</source>
        <translation>ターゲット: %1</translation>
    </message>
    <message>
        <source>Shares its REA with %1</source>
        <translation>%1 と REA を共有</translation>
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
    <message>
        <source>an https:// or http:// address with no ? or #</source>
        <translation>? や # を含まない https:// または http:// のアドレス</translation>
    </message>
    <message>
        <source>Where Node.js comes from</source>
        <translation>Node.js の入手元</translation>
    </message>
    <message>
        <source>Where the JDK comes from</source>
        <translation>JDK の入手元</translation>
    </message>
    <message>
        <source>Where Ghidra comes from</source>
        <translation>Ghidra の入手元</translation>
    </message>
    <message>
        <source>Days that the journal keeps (0 for ever)</source>
        <translation>ジャーナルの保存日数 (0 で無期限)</translation>
    </message>
    <message>
        <source>Sandbox</source>
        <translation>サンドボックス</translation>
    </message>
    <message>
        <source>Folders that the sandbox may read</source>
        <translation>サンドボックスが読み取れるフォルダー</translation>
    </message>
    <message>
        <source>a JSON array of full paths, such as [&quot;~/tools&quot;]</source>
        <translation>[&quot;~/tools&quot;] のようなフルパスの JSON 配列</translation>
    </message>
    <message>
        <source>Memory for each session (MiB, 0 for no limit)</source>
        <translation>セッションごとのメモリ（MiB、0 は無制限）</translation>
    </message>
    <message>
        <source>Until you set this, it limits only HTTP sessions outside cases.</source>
        <translation>設定するまでは、ケース外の HTTP セッションだけが制限されます。</translation>
    </message>
    <message>
        <source>Until you set this, an open chat that has used REA never times out.</source>
        <translation>設定するまでは、REA を使用した開いているチャットはタイムアウトしません。</translation>
    </message>
    <message>
        <source>Idle timeout</source>
        <translation>アイドルタイムアウト</translation>
    </message>
    <message>
        <source>Time for REA to start</source>
        <translation>REA の起動にかける時間</translation>
    </message>
    <message>
        <source>Time for REA to stop</source>
        <translation>REA の停止にかける時間</translation>
    </message>
    <message>
        <source>Folder with a folder for each case</source>
        <translation>ケースごとのフォルダーを置くフォルダー</translation>
    </message>
    <message>
        <source>a folder&apos;s full path, or empty</source>
        <translation>フォルダーのフルパス、または空</translation>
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
        <source>this REA Bridge reads format version %1, not %2</source>
        <translation>この REA Bridge が読める形式はバージョン %1 で、%2 は読めません</translation>
    </message>
    <message>
        <source>not a valid environment variable</source>
        <translation>有効な環境変数ではありません</translation>
    </message>
    <message>
        <source>There is a case &quot;%1&quot; already.</source>
        <translation>ケース「%1」はすでにあります。</translation>
    </message>
    <message>
        <source>%1 must be a table</source>
        <translation>%1 はテーブルである必要があります</translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation>%1 行目: %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is for the guard, but stands among REA&apos;s variables.</source>
        <translation>「%1」はガードの設定ですが、REA の変数の中に書かれています。</translation>
    </message>
    <message>
        <source>There is no setting &quot;%1&quot;, and it holds a rule, a sandbox or a case. Those go in [rules], sandbox, [cases.NAME] and case_in_use.</source>
        <translation>「%1」という設定はありませんが、ルール、サンドボックス、またはケースが書かれています。これらは [rules]、sandbox、[cases.NAME]、case_in_use に書きます。</translation>
    </message>
</context>
<context>
    <name>app::Setup</name>
    <message>
        <source>The bridge&apos;s entry was removed.</source>
        <translation>ブリッジのエントリーを削除しました。</translation>
    </message>
    <message>
        <source>Its own entry &quot;rea&quot; is on again.</source>
        <translation>クライアント自身のエントリー「rea」を再び有効にしました。</translation>
    </message>
    <message>
        <source>With the bridge&apos;s entry as well, %1 runs two REAs for each chat, and offers every tool twice.</source>
        <translation>ブリッジのエントリーもあると、%1 はチャットごとに REA を 2 つ実行し、すべてのツールを二重に提示します。</translation>
    </message>
</context>
<context>
    <name>app::SqliteFile</name>
    <message>
        <source>Qt&apos;s SQLite driver isn&apos;t installed.</source>
        <translation>Qt の SQLite ドライバーがインストールされていません。</translation>
    </message>
    <message>
        <source>It has schema version %1, and this REA Bridge knows version %2. It was left as it is.</source>
        <translation>スキーマのバージョンは %1 ですが、この REA Bridge が扱えるのはバージョン %2 です。ファイルは変更していません。</translation>
    </message>
    <message>
        <source>%1, perhaps because the disk is full</source>
        <translation>%1（ディスクが満杯の可能性があります）</translation>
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
    <message>
        <source>In the OS keychain, which is asked when the token is first needed</source>
        <translation>OS のキーチェーン内 (トークンが初めて必要になったときに問い合わせます)</translation>
    </message>
</context>
<context>
    <name>app::ToolCall</name>
    <message>
        <source>The arguments must be a JSON object, such as %1</source>
        <translation>引数は %1 のような JSON オブジェクトにしてください</translation>
    </message>
</context>
<context>
    <name>app::ToolCounts</name>
    <message>
        <source>This REA can&apos;t offer fewer, so switch some off in the client.</source>
        <translation>この REA ではツールを減らせないため、クライアント側でいくつか無効にしてください。</translation>
    </message>
    <message>
        <source>REA has %1 tools, a case adds %2, and %3 takes at most %4, those of its other servers included.</source>
        <translation>REA には %1 個のツールがあり、ケースがさらに %2 個を追加しますが、%3 は他のサーバーの分を含めて最大 %4 個までです。</translation>
    </message>
</context>
<context>
    <name>app::ToolFolder</name>
    <message>
        <source>Another installation is under way in %1.</source>
        <translation>%1 で別のインストールが進行中です。</translation>
    </message>
    <message>
        <source>Can&apos;t write in %1: %2</source>
        <translation>%1 に書き込めません: %2</translation>
    </message>
    <message>
        <source>There is no earlier copy in %1.</source>
        <translation>%1 に以前のコピーはありません。</translation>
    </message>
</context>
<context>
    <name>app::ToolOperations</name>
    <message>
        <source>%1 isn&apos;t Ghidra&apos;s folder: it has no support/analyzeHeadless.</source>
        <translation>%1 は Ghidra のフォルダーではありません。support/analyzeHeadless がありません。</translation>
    </message>
    <message>
        <source>REA refuses this Ghidra. %1</source>
        <translation>REA はこの Ghidra を拒否します。%1</translation>
    </message>
</context>
<context>
    <name>app::Toolchain</name>
    <message>
        <source>No session can start.</source>
        <translation>セッションを開始できません。</translation>
    </message>
    <message>
        <source>Version %1, at %2</source>
        <translation>バージョン %1（%2）</translation>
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
        <source>New sessions</source>
        <translation>新しいセッション</translation>
    </message>
    <message>
        <source>No session can start. Put the folder back, or change the setting workdir.</source>
        <translation>セッションを開始できません。フォルダーを元に戻すか、設定 workdir を変更してください。</translation>
    </message>
    <message>
        <source>No session can start. Put back what is missing, or change the variable.</source>
        <translation>セッションを開始できません。不足しているものを元に戻すか、変数を変更してください。</translation>
    </message>
    <message>
        <source>The last one couldn&apos;t start: %1</source>
        <translation>直前のセッションを開始できませんでした: %1</translation>
    </message>
    <message>
        <source>Mend the cause. This clears as soon as a session starts.</source>
        <translation>原因を取り除いてください。セッションが開始されるとこの表示は消えます。</translation>
    </message>
    <message>
        <source>REA needs Node.js %1. To get one, run &quot;rea-bridge install node&quot;.</source>
        <translation>REA には Node.js %1 が必要です。入手するには &quot;rea-bridge install node&quot; を実行してください。</translation>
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
    <message>
        <source>Waiting</source>
        <translation>REA 未起動</translation>
    </message>
    <message>
        <source>Parked</source>
        <translation>保留中</translation>
    </message>
    <message>
        <source>%1 (rescued)</source>
        <translation>%1 (継続中)</translation>
    </message>
    <message>
        <source>Parked for too long</source>
        <translation>保留期間を過ぎました</translation>
    </message>
    <message>
        <source>Its case was reset</source>
        <translation>ケースがリセットされました</translation>
    </message>
    <message>
        <source>Its case was removed</source>
        <translation>ケースが削除されました</translation>
    </message>
    <message>
        <source>Rescued</source>
        <translation>継続中</translation>
    </message>
    <message>
        <source>%1 needs approval</source>
        <translation>%1 は承認待ちです</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>一時停止中</translation>
    </message>
    <message>
        <source>Denied</source>
        <translation>拒否</translation>
    </message>
    <message>
        <source>Refused by you</source>
        <translation>あなたが却下</translation>
    </message>
    <message>
        <source>Not approved in time</source>
        <translation>承認の期限切れ</translation>
    </message>
    <message>
        <source>Denied by a rule</source>
        <translation>ルールにより拒否</translation>
    </message>
    <message>
        <source>Its slot was needed</source>
        <translation>枠が必要になりました</translation>
    </message>
    <message>
        <source>Its case has another folder now</source>
        <translation>ケースのフォルダーが変わりました</translation>
    </message>
    <message>
        <source>Replaced by a new REA</source>
        <translation>新しい REA に入れ替え</translation>
    </message>
    <message>
        <source>Outside REA&apos;s permissions</source>
        <translation>REA の権限の範囲外</translation>
    </message>
</context>
<context>
    <name>app::WorkFolder</name>
    <message>
        <source>%1 has failed: %2</source>
        <translation>%1 が失敗しました: %2</translation>
    </message>
</context>
<context>
    <name>app::evidence_files::FileText</name>
    <message>
        <source>%1 is no ordinary file that can be read.</source>
        <translation>%1 は読み取り可能な通常のファイルではありません。</translation>
    </message>
    <message>
        <source>%1 is larger than 2 GiB.</source>
        <translation>%1 は 2 GiB を超えています。</translation>
    </message>
</context>
<context>
    <name>app::files</name>
    <message>
        <source>Can&apos;t remove %1: %2</source>
        <translation>%1 を削除できません: %2</translation>
    </message>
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
    <name>app::rea::CaseAdditions</name>
    <message>
        <source>Checkpoints need REA 6.9 or later, and this is %1.</source>
        <translation>チェックポイントには REA 6.9 以降が必要ですが、これは %1 です。</translation>
    </message>
    <message>
        <source>REA makes no checkpoints while %1 is set.</source>
        <translation>%1 が設定されている間、REA はチェックポイントを作成しません。</translation>
    </message>
    <message>
        <source>The folder of the case &quot;%1&quot; has gone: %2</source>
        <translation>ケース「%1」のフォルダーがありません: %2</translation>
    </message>
    <message>
        <source>The case&apos;s folder %1 leads to %2 by a link. If that is right, set the case&apos;s folder again.</source>
        <translation>ケースのフォルダー %1 はリンクで %2 を指しています。これで正しければ、ケースのフォルダーを設定し直してください。</translation>
    </message>
    <message>
        <source>REA has no checkpoints on Windows.</source>
        <translation>Windows では REA にチェックポイントはありません。</translation>
    </message>
</context>
<context>
    <name>app::rea::CeilingCheck</name>
    <message>
        <source>It runs no program unless the variable %1 is true.</source>
        <translation>変数 %1 が true でない限り、プログラムは実行されません。</translation>
    </message>
    <message>
        <source>The variable %1 doesn&apos;t list %2.</source>
        <translation>変数 %1 に %2 が含まれていません。</translation>
    </message>
    <message>
        <source>REA&apos;s own policy would deny this call. %1</source>
        <translation>REA 自身のポリシーがこの呼び出しを拒否します。%1</translation>
    </message>
    <message>
        <source>%1 is in no folder that the variable %2 lists.</source>
        <translation>%1 は、変数 %2 に列挙されたどのフォルダーにもありません。</translation>
    </message>
</context>
<context>
    <name>app::rea::Cli</name>
    <message>
        <source>&quot;rea %1&quot; exited with code %2 and no report. %3</source>
        <translation>「rea %1」はレポートを出さずにコード %2 で終了しました。%3</translation>
    </message>
</context>
<context>
    <name>app::rea::DenialRemedy</name>
    <message>
        <source>%1 doesn&apos;t exist, and REA takes only a root that does.</source>
        <translation>%1 は存在しません。REA は存在するルートしか受け付けません。</translation>
    </message>
    <message>
        <source>Allowing %1 would open your whole home folder. Use a folder of its own for this work.</source>
        <translation>%1 を許可するとホームフォルダー全体が開放されます。この作業には専用のフォルダーを使ってください。</translation>
    </message>
    <message>
        <source>Its client sets %1 for itself, so change it in that client&apos;s entry.</source>
        <translation>クライアントが %1 を独自に設定しています。そのクライアントのエントリで変更してください。</translation>
    </message>
    <message>
        <source>No variable is known that allows this capability.</source>
        <translation>この機能を許可する変数は分かりません。</translation>
    </message>
    <message>
        <source>New sessions are allowed this already. Restart this one.</source>
        <translation>新しいセッションではすでに許可されています。このセッションを再起動してください。</translation>
    </message>
    <message>
        <source>The ceiling allows it already. It needs a grant, which the client or the project&apos;s grants can give.</source>
        <translation>上限ではすでに許されています。クライアントまたはプロジェクトによる許可が必要です。</translation>
    </message>
</context>
<context>
    <name>app::rea::Diagnosis</name>
    <message>
        <source>unknown</source>
        <translation>不明</translation>
    </message>
    <message>
        <source>This engine is ready, in version %1.</source>
        <translation>このエンジンは使用できます。バージョンは %1 です。</translation>
    </message>
    <message>
        <source>Its own entry &quot;rea&quot; is %1, in %2.</source>
        <translation>%2 にある自身のエントリー「rea」の状態は %1 です。</translation>
    </message>
    <message>
        <source>It uses the bridge, and needs no entry &quot;rea&quot; of its own.</source>
        <translation>ブリッジを使っているため、自身のエントリー「rea」は不要です。</translation>
    </message>
    <message>
        <source>To use REA from it, add the bridge to it.</source>
        <translation>ここから REA を使うには、ブリッジを追加してください。</translation>
    </message>
    <message>
        <source>REA finds faults. Tools that don&apos;t need what is missing still work.</source>
        <translation>REA が問題を検出しました。不足しているものを必要としないツールは使えます。</translation>
    </message>
    <message>
        <source>To get one, run: rea-bridge install node</source>
        <translation>入手するには次を実行します: rea-bridge install node</translation>
    </message>
    <message>
        <source>To get one, run: rea-bridge install jdk</source>
        <translation>入手するには次を実行します: rea-bridge install jdk</translation>
    </message>
    <message>
        <source>To get one, run: rea-bridge install ghidra</source>
        <translation>入手するには次を実行します: rea-bridge install ghidra</translation>
    </message>
    <message>
        <source>Correct it with: rea-bridge env set %1 VALUE</source>
        <translation>次のコマンドで修正します: rea-bridge env set %1 VALUE</translation>
    </message>
    <message>
        <source>Install Hopper from its maker, and if REA doesn&apos;t find it, run: rea-bridge env set HOPPER_LAUNCHER_PATH PATH</source>
        <translation>Hopper を開発元からインストールしてください。REA が見つけられない場合は次を実行します: rea-bridge env set HOPPER_LAUNCHER_PATH PATH</translation>
    </message>
    <message>
        <source>This engine is ready.</source>
        <translation>このエンジンは使用できます。</translation>
    </message>
    <message>
        <source>This engine isn&apos;t set up, and only its own tools need it</source>
        <translation>このエンジンは未設定です。必要なのはそのエンジン用のツールだけです</translation>
    </message>
    <message>
        <source>The bridge doesn&apos;t need it. To replace it, see: rea-bridge clients list</source>
        <translation>ブリッジには不要です。置き換えるには次を参照してください: rea-bridge clients list</translation>
    </message>
    <message>
        <source>REA finds nothing wrong that a user of the bridge needs.</source>
        <translation>ブリッジの利用に必要な部分について、REA は問題を検出していません。</translation>
    </message>
    <message>
        <source>Decompiler</source>
        <translation>デコンパイラー</translation>
    </message>
    <message>
        <source>None is ready, so REA can&apos;t yet decompile a program, or list its functions and strings. It can look into archives, and JavaScript or .NET applications.</source>
        <translation>使用できるものがないため、REA はまだプログラムのデコンパイルや、関数と文字列の一覧表示ができません。アーカイブと、JavaScript や .NET のアプリケーションは調べられます。</translation>
    </message>
    <message>
        <source>To get Ghidra, use Set up, or run: rea-bridge install all</source>
        <translation>Ghidra を入手するには、セットアップを使うか、次を実行してください: rea-bridge install all</translation>
    </message>
</context>
<context>
    <name>app::rea::Policy</name>
    <message>
        <source>This REA has no &quot;policy&quot; command. Version 4 removed ceilings and grants.</source>
        <translation>この REA には「policy」コマンドがありません。上限と許可はバージョン 4 で廃止されました。</translation>
    </message>
    <message>
        <source>REA would take &quot;%1&quot; for an option.</source>
        <translation>REA は「%1」をオプションと解釈してしまいます。</translation>
    </message>
    <message>
        <source>REA says: %1</source>
        <translation>REA の応答: %1</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>不明</translation>
    </message>
</context>
<context>
    <name>app::rea::ReplyText</name>
    <message>
        <source>unknown</source>
        <translation>不明</translation>
    </message>
    <message>
        <source>REA refused %1: %2</source>
        <translation>REA が %1 を拒否しました: %2</translation>
    </message>
</context>
<context>
    <name>app::rea::Sandbox</name>
    <message>
        <source>REA couldn&apos;t read its grants in the sandbox. Add the folder of %1 to the setting sandbox_read.</source>
        <translation>サンドボックス内では REA が許可情報を読めません。%1 のフォルダーを設定 sandbox_read に追加してください。</translation>
    </message>
    <message>
        <source>The sandbox needs Linux, so REA wasn&apos;t started.</source>
        <translation>サンドボックスには Linux が必要なため、REA は起動されませんでした。</translation>
    </message>
    <message>
        <source>An online sandbox could reach your desktop through the socket %1. Only Linux 6.12 or later, with Landlock, can prevent that. Use the offline sandbox.</source>
        <translation>ネットワークありのサンドボックスは、ソケット %1 からデスクトップに到達できてしまいます。これを防げるのは Landlock が有効な Linux 6.12 以降だけです。ネットワークなしのサンドボックスを使ってください。</translation>
    </message>
    <message>
        <source>The sandbox needs the program bwrap. Install the package &quot;bubblewrap&quot;.</source>
        <translation>サンドボックスにはプログラム bwrap が必要です。パッケージ「bubblewrap」をインストールしてください。</translation>
    </message>
    <message>
        <source>The sandbox can&apos;t hold %1, because of REA Bridge&apos;s own %2.</source>
        <translation>%2 は REA Bridge 自身のものであるため、%1 をサンドボックスに含めることはできません。</translation>
    </message>
    <message>
        <source>Sandbox</source>
        <translation>サンドボックス</translation>
    </message>
    <message>
        <source>A trial run worked.</source>
        <translation>試験実行に成功しました。</translation>
    </message>
    <message>
        <source>The sessions that need it won&apos;t start.</source>
        <translation>これを必要とするセッションは開始できません。</translation>
    </message>
    <message>
        <source>This system may restrict user namespaces. On Ubuntu 24.04 and later, install the package apparmor-profiles, copy /usr/share/apparmor/extra-profiles/bwrap-userns-restrict to /etc/apparmor.d/, and run &quot;sudo systemctl reload apparmor&quot;. Elsewhere, check the sysctl settings user.max_user_namespaces and kernel.unprivileged_userns_clone.</source>
        <translation>このシステムではユーザー名前空間が制限されている可能性があります。Ubuntu 24.04 以降では、パッケージ apparmor-profiles をインストールし、/usr/share/apparmor/extra-profiles/bwrap-userns-restrict を /etc/apparmor.d/ にコピーして、「sudo systemctl reload apparmor」を実行してください。それ以外では、sysctl の user.max_user_namespaces と kernel.unprivileged_userns_clone を確認してください。</translation>
    </message>
    <message>
        <source>The sandbox can&apos;t hold %1, because it could then change %2, which is used outside the sandbox.</source>
        <translation>サンドボックスに %1 を含めることはできません。サンドボックスの外で使われる %2 を変更できてしまうためです。</translation>
    </message>
    <message>
        <source>%1 That folder is named by %2.</source>
        <translation>%1 このフォルダーは %2 で指定されています。</translation>
    </message>
    <message>
        <source>%1 names %2, which is too much for a sandbox to hold. Name a folder that holds only your work.</source>
        <translation>%1 に指定された %2 は、サンドボックスに含めるには広すぎます。作業用のファイルだけが入ったフォルダーを指定してください。</translation>
    </message>
</context>
<context>
    <name>app::rea::SavedEvidence</name>
    <message>
        <source>REA&apos;s answer holds no Evidence bundle.</source>
        <translation>REA の応答に Evidence バンドルがありません。</translation>
    </message>
    <message>
        <source>This server offers no way to read its Evidence.</source>
        <translation>このサーバーには Evidence を読み出す手段がありません。</translation>
    </message>
</context>
<context>
    <name>app::rea::SessionChannel</name>
    <message>
        <source>This server has no tool %1, so it can&apos;t be inspected.</source>
        <translation>このサーバーにはツール %1 がないため、調査できません。</translation>
    </message>
</context>
<context>
    <name>app::rea::SessionNotes</name>
    <message>
        <source>Question waiting</source>
        <translation>質問に回答待ち</translation>
    </message>
    <message>
        <source>REA has asked the client a question, and waits for its answer.</source>
        <translation>REA がクライアントに質問し、回答を待っています。</translation>
    </message>
    <message>
        <source>Look at the client.</source>
        <translation>クライアントを確認してください。</translation>
    </message>
    <message>
        <source>Needs a restart</source>
        <translation>再起動が必要</translation>
    </message>
    <message>
        <source>Its REA was started with settings or variables that have changed since.</source>
        <translation>この REA の起動後に、設定または変数が変更されました。</translation>
    </message>
    <message>
        <source>End the session, and reconnect its client.</source>
        <translation>セッションを終了し、クライアントを再接続してください。</translation>
    </message>
    <message>
        <source>Call denied</source>
        <translation>呼び出し拒否</translation>
    </message>
    <message>
        <source>Cleanup incomplete</source>
        <translation>後処理が未完了</translation>
    </message>
    <message>
        <source>REA couldn&apos;t release: %1.</source>
        <translation>REA が解放できなかったもの: %1。</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>不明</translation>
    </message>
    <message>
        <source>Its processes end with the session. Files and mounts may stay.</source>
        <translation>プロセスはセッションとともに終了します。ファイルやマウントは残ることがあります。</translation>
    </message>
    <message>
        <source>Old tool list</source>
        <translation>ツール一覧が古い</translation>
    </message>
    <message>
        <source>REA&apos;s tools have changed, and the client hasn&apos;t listed them again.</source>
        <translation>REA のツールが変わりましたが、クライアントは一覧を再取得していません。</translation>
    </message>
    <message>
        <source>If a tool seems to be missing, refresh the server in the client.</source>
        <translation>ツールが見当たらない場合は、クライアントでサーバーを更新してください。</translation>
    </message>
    <message>
        <source>Whether REA must be restarted is unknown.</source>
        <translation>REA の再起動が必要かは不明です。</translation>
    </message>
    <message>
        <source>Allowing it needs a restart of REA.</source>
        <translation>許可するには REA の再起動が必要です。</translation>
    </message>
    <message>
        <source>Allowing it needs no restart.</source>
        <translation>許可するのに再起動は不要です。</translation>
    </message>
    <message>
        <source>Its REA couldn&apos;t be reloaded, so it keeps the grants that it has.</source>
        <translation>この REA は再読み込みできなかったため、現在の許可が残ります。</translation>
    </message>
    <message>
        <source>It would run %1.</source>
        <translation>%1 を実行しようとしています。</translation>
    </message>
    <message>
        <source>Still computing</source>
        <translation>まだ計算中</translation>
    </message>
    <message>
        <source>A call was cancelled, but REA is still working on it. The next call may have to wait.</source>
        <translation>呼び出しはキャンセルされましたが、REA はまだ処理を続けています。次の呼び出しは待たされることがあります。</translation>
    </message>
    <message>
        <source>Wait for it to finish, or end the session to stop it.</source>
        <translation>終わるまで待つか、セッションを終了して止めてください。</translation>
    </message>
    <message>
        <source>Restoring</source>
        <translation>復元中</translation>
    </message>
    <message>
        <source>Rescued call</source>
        <translation>継続中の呼び出し</translation>
    </message>
    <message>
        <source>The client gave up on %1, and REA goes on with it. A retry gets its result.</source>
        <translation>クライアントは %1 を待つのをやめましたが、REA は処理を続けています。再試行するとその結果を受け取れます。</translation>
    </message>
    <message>
        <source>Cancel the call if you don&apos;t want that result.</source>
        <translation>その結果が不要なら、呼び出しをキャンセルしてください。</translation>
    </message>
    <message>
        <source>Evidence not saved</source>
        <translation>Evidence 未保存</translation>
    </message>
    <message>
        <source>Its client would be in another case now.</source>
        <translation>このクライアントは現在、別のケースに属します。</translation>
    </message>
    <message>
        <source>Waiting for your approval</source>
        <translation>承認を待っています</translation>
    </message>
    <message>
        <source>Your rule &quot;%1&quot; holds a call of %2.</source>
        <translation>ルール「%1」が %2 の呼び出しを保留しています。</translation>
    </message>
    <message>
        <source>It is refused unless you approve it within two minutes.</source>
        <translation>2 分以内に承認しないと却下されます。</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>一時停止中</translation>
    </message>
    <message>
        <source>Its tool calls are held until you resume it.</source>
        <translation>再開するまで、ツール呼び出しは保留されます。</translation>
    </message>
    <message>
        <source>Very many calls</source>
        <translation>非常に多い呼び出し</translation>
    </message>
    <message>
        <source>It has made over 300 tool calls in a minute.</source>
        <translation>1 分間に 300 回を超えるツール呼び出しがありました。</translation>
    </message>
    <message>
        <source>If its agent is in a loop, pause it.</source>
        <translation>エージェントがループしている場合は、一時停止してください。</translation>
    </message>
    <message>
        <source>Near its memory limit</source>
        <translation>メモリ上限に接近</translation>
    </message>
    <message>
        <source>Past the limit, its Evidence is saved and it ends.</source>
        <translation>上限を超えると、Evidence を保存して終了します。</translation>
    </message>
    <message>
        <source>REA denied %1, and didn&apos;t say which capability it needs.</source>
        <translation>REA は %1 を拒否しましたが、必要な権限を示しませんでした。</translation>
    </message>
    <message>
        <source>%1 needs the capability %2.</source>
        <translation>%1 には権限 %2 が必要です。</translation>
    </message>
    <message>
        <source>Missing: %1.</source>
        <translation>不足: %1。</translation>
    </message>
    <message>
        <source>REA is being given the case&apos;s saved target or Evidence. The client&apos;s call waits for that.</source>
        <translation>ケースの保存済みターゲットまたは Evidence を REA に渡しています。クライアントの呼び出しはその完了を待っています。</translation>
    </message>
    <message>
        <source>The bridge tries again by itself. Until that works, no call may clear the Evidence.</source>
        <translation>ブリッジは自動的に再試行します。成功するまで、Evidence を消去する呼び出しは実行されません。</translation>
    </message>
</context>
<context>
    <name>app::rea::Skill</name>
    <message>
        <source>REA didn&apos;t install its skill. %1</source>
        <translation>REA はスキルをインストールしませんでした。%1</translation>
    </message>
    <message>
        <source>No client was found that takes REA&apos;s skill.</source>
        <translation>REA のスキルに対応するクライアントが見つかりませんでした。</translation>
    </message>
    <message>
        <source>This REA can&apos;t install its skill alone. It says: %1</source>
        <translation>この REA はスキルだけをインストールできません。REA の応答: %1</translation>
    </message>
</context>
<context>
    <name>app::rea::Variable</name>
    <message>
        <source>%1 needs an absolute path; got &quot;%2&quot;.</source>
        <translation>%1 には絶対パスが必要です。指定された値は「%2」です。</translation>
    </message>
    <message>
        <source>%1 names %2, which doesn&apos;t exist.</source>
        <translation>%1 が指す %2 は存在しません。</translation>
    </message>
    <message>
        <source>%1 names %2, which isn&apos;t a folder.</source>
        <translation>%1 が指す %2 はフォルダーではありません。</translation>
    </message>
    <message>
        <source>%1 must be a JSON array of up to 128 strings, such as [&quot;/cases&quot;].</source>
        <translation>%1 は [&quot;/cases&quot;] のような、128 個までの文字列の JSON 配列でなければなりません。</translation>
    </message>
    <message>
        <source>Inputs to investigate</source>
        <translation>調査対象の入力</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>Evidence</translation>
    </message>
    <message>
        <source>Analysis snapshots</source>
        <translation>解析スナップショット</translation>
    </message>
    <message>
        <source>Reference sources</source>
        <translation>参照ソース</translation>
    </message>
    <message>
        <source>Engines</source>
        <translation>エンジン</translation>
    </message>
    <message>
        <source>Analysis provider</source>
        <translation>解析プロバイダー</translation>
    </message>
    <message>
        <source>Ghidra&apos;s folder</source>
        <translation>Ghidra のフォルダー</translation>
    </message>
    <message>
        <source>JDK&apos;s folder</source>
        <translation>JDK のフォルダー</translation>
    </message>
    <message>
        <source>Hopper&apos;s launcher</source>
        <translation>Hopper のランチャー</translation>
    </message>
    <message>
        <source>REA&apos;s log level</source>
        <translation>REA のログレベル</translation>
    </message>
    <message>
        <source>Running programs</source>
        <translation>プログラムの実行</translation>
    </message>
    <message>
        <source>Let REA run programs and capture them</source>
        <translation>REA にプログラムの実行と記録を許可する</translation>
    </message>
    <message>
        <source>Without a further grant</source>
        <translation>追加の許可なしで実行する</translation>
    </message>
    <message>
        <source>Let them reach the network</source>
        <translation>ネットワークへの接続を許可する</translation>
    </message>
    <message>
        <source>Programs in</source>
        <translation>プログラムの場所</translation>
    </message>
    <message>
        <source>Working folders</source>
        <translation>作業フォルダー</translation>
    </message>
    <message>
        <source>Variables that they may get</source>
        <translation>渡してよい変数</translation>
    </message>
    <message>
        <source>Artifacts</source>
        <translation>アーティファクト</translation>
    </message>
    <message>
        <source>Let REA mount disk images</source>
        <translation>REA にディスクイメージのマウントを許可する</translation>
    </message>
    <message>
        <source>Let a call ask to record a failed integrity check and continue</source>
        <translation>整合性チェックの失敗を記録して続行する要求を許可する</translation>
    </message>
    <message>
        <source>Project grants</source>
        <translation>プロジェクトの許可</translation>
    </message>
    <message>
        <source>Project&apos;s folder</source>
        <translation>プロジェクトのフォルダー</translation>
    </message>
    <message>
        <source>File of grants</source>
        <translation>許可のファイル</translation>
    </message>
    <message>
        <source>A variable&apos;s name has only letters, digits and _, and starts with no digit.</source>
        <translation>変数名に使えるのは英字、数字、_ だけで、数字では始められません。</translation>
    </message>
    <message>
        <source>%1 is a setting of the bridge, which REA never gets.</source>
        <translation>%1 はブリッジの設定で、REA には渡されません。</translation>
    </message>
    <message>
        <source>The value of %1 is too long, or isn&apos;t text.</source>
        <translation>%1 の値が長すぎるか、テキストではありません。</translation>
    </message>
    <message>
        <source>%1 must be one of: %2.</source>
        <translation>%1 は次のいずれかでなければなりません: %2。</translation>
    </message>
    <message>
        <source>%1 must be auto, or a provider&apos;s id such as ghidra.</source>
        <translation>%1 は auto か、ghidra などのプロバイダー ID でなければなりません。</translation>
    </message>
    <message>
        <source>REA doesn&apos;t start with %1 but without %2. Change them together.</source>
        <translation>%1 があって %2 がないと REA は起動しません。一緒に変更してください。</translation>
    </message>
    <message>
        <source>Each item of %1 must be like %2.</source>
        <translation>%1 の各項目は %2 のような形式でなければなりません。</translation>
    </message>
    <message>
        <source>REA won&apos;t accept the value of %1.</source>
        <translation>REA は %1 の値を受け付けません。</translation>
    </message>
    <message>
        <source>Ghidra&apos;s memory, such as 8G</source>
        <translation>Ghidra のメモリ (例: 8G)</translation>
    </message>
    <message>
        <source>Ghidra and other engines</source>
        <translation>Ghidra とその他のエンジン</translation>
    </message>
    <message>
        <source>Folder for Ghidra&apos;s checkpoints</source>
        <translation>Ghidra のチェックポイント用フォルダー</translation>
    </message>
    <message>
        <source>Time for Ghidra to start (ms)</source>
        <translation>Ghidra の起動を待つ時間 (ms)</translation>
    </message>
    <message>
        <source>IDA&apos;s MCP settings</source>
        <translation>IDA の MCP 設定</translation>
    </message>
    <message>
        <source>JADX&apos;s MCP jar</source>
        <translation>JADX の MCP jar</translation>
    </message>
    <message>
        <source>Tools that clients see</source>
        <translation>クライアントに見えるツール</translation>
    </message>
    <message>
        <source>Only these families</source>
        <translation>これらのファミリーのみ</translation>
    </message>
    <message>
        <source>Tool list</source>
        <translation>ツール一覧</translation>
    </message>
    <message>
        <source>REA %1 ignores %2, so it confines nothing. A session can read any file and run any program.</source>
        <translation>REA %1 は %2 を無視するため、何も制限されません。セッションはあらゆるファイルを読み、あらゆるプログラムを実行できます。</translation>
    </message>
    <message>
        <source>REA %1 ignores %2, which is for later versions.</source>
        <translation>REA %1 は %2 を無視します。これは後のバージョン用です。</translation>
    </message>
    <message>
        <source>Without the family &quot;session&quot;, a session can&apos;t be inspected, and its Evidence can&apos;t be saved.</source>
        <translation>ファミリー「session」がないと、セッションを調べることも Evidence を保存することもできません。</translation>
    </message>
    <message>
        <source>%1 takes some of these, with commas between them: %2.</source>
        <translation>%1 には次のいくつかをカンマ区切りで指定します: %2。</translation>
    </message>
    <message>
        <source>REA doesn&apos;t start with both %1 and %2. Unset one of them.</source>
        <translation>%1 と %2 の両方があると REA は起動しません。どちらかを解除してください。</translation>
    </message>
    <message>
        <source>%1 must be a whole number above 0.</source>
        <translation>%1 は 1 以上の整数でなければなりません。</translation>
    </message>
    <message>
        <source>Folders for REA&apos;s file tools</source>
        <translation>REA のファイルツール用フォルダー</translation>
    </message>
    <message>
        <source>Some of REA&apos;s tools work only in the folders listed here. The lists don&apos;t confine REA or its engines, which can open any file of yours. A sandbox does that.</source>
        <translation>REA の一部のツールは、ここに挙げたフォルダーでのみ動作します。この一覧は REA やそのエンジンを隔離するものではなく、それらはあなたのどのファイルでも開けます。隔離にはサンドボックスを使ってください。</translation>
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
    <name>bridge::CaseFollower</name>
    <message>
        <source>Its chat has moved into the case %1.</source>
        <translation>チャットはケース %1 に移りました。</translation>
    </message>
    <message>
        <source>Its chat is no longer in the case %1, nor in any other.</source>
        <translation>チャットはケース %1 を離れ、どのケースにも属していません。</translation>
    </message>
    <message>
        <source>Its chat is no longer in the case %1, but in the case %2.</source>
        <translation>チャットはケース %1 を離れ、ケース %2 に移りました。</translation>
    </message>
    <message>
        <source>This sample&apos;s case, %1, is guarded less than this chat. Ask the user to choose it with: rea-bridge case use %1</source>
        <translation>この検体のケース %1 は、このチャットより保護が緩くなっています。次のコマンドで選ぶようユーザーに依頼してください: rea-bridge case use %1</translation>
    </message>
    <message>
        <source>This sample belongs to the case %1. Open it by its full path: %2</source>
        <translation>この検体はケース %1 のものです。フルパスで開いてください: %2</translation>
    </message>
</context>
<context>
    <name>bridge::Chat</name>
    <message>
        <source>%1 belongs to the case %2. Name that case with --case.</source>
        <translation>%1 はケース %2 に属しています。--case でそのケースを指定してください。</translation>
    </message>
    <message>
        <source>This chat&apos;s folder, %1, is no longer in the case. Relative paths now start from %2.</source>
        <translation>このチャットのフォルダー %1 はケースの中にありません。相対パスの基準は %2 になりました。</translation>
    </message>
    <message>
        <source>This chat&apos;s folder, %1, has gone. Relative paths now start from %2.</source>
        <translation>このチャットのフォルダー %1 はなくなりました。相対パスの基準は %2 になりました。</translation>
    </message>
    <message>
        <source>%1 belongs to another case.</source>
        <translation>%1 は別のケースに属しています。</translation>
    </message>
</context>
<context>
    <name>bridge::Desk</name>
    <message>
        <source>REA had to be replaced twice: %1</source>
        <translation>REA を 2 回入れ替える必要がありました: %1</translation>
    </message>
    <message>
        <source>REA has ended: %1</source>
        <translation>REA が終了しました: %1</translation>
    </message>
</context>
<context>
    <name>bridge::DeskStage</name>
    <message>
        <source>The next call will be run.</source>
        <translation>次の呼び出しは実行されます。</translation>
    </message>
</context>
<context>
    <name>bridge::DeskTarget</name>
    <message>
        <source>Its SHA-256 has changed since it was opened.</source>
        <translation>開いた後で SHA-256 が変わりました。</translation>
    </message>
    <message>
        <source>The target %1 wasn&apos;t opened again: %2</source>
        <translation>対象 %1 を開き直せませんでした: %2</translation>
    </message>
    <message>
        <source>a chat has closed its target</source>
        <translation>チャットが対象を閉じた</translation>
    </message>
    <message>
        <source>nobody knows whether its cancelled call has opened a target</source>
        <translation>キャンセルされた呼び出しが対象を開いたかどうか分からない</translation>
    </message>
</context>
<context>
    <name>bridge::GuardStage</name>
    <message>
        <source>The user has set a sandbox since this REA was started. Such a call needs a new REA, so the user must restart this session first.</source>
        <translation>この REA の起動後にユーザーがサンドボックスを設定しました。この種の呼び出しには新しい REA が必要なため、先にこのセッションを再起動する必要があります。</translation>
    </message>
    <message>
        <source>The user&apos;s rule &quot;%1&quot; refused this call.</source>
        <translation>ユーザーのルール「%1」がこの呼び出しを拒否しました。</translation>
    </message>
    <message>
        <source>The user&apos;s rules can&apos;t be enforced until this is mended: %1</source>
        <translation>次の問題を直すまで、ユーザーのルールを適用できません: %1</translation>
    </message>
    <message>
        <source>The client left while this call was held.</source>
        <translation>この呼び出しが保留されている間にクライアントが終了しました。</translation>
    </message>
    <message>
        <source>The user&apos;s rule &quot;%1&quot; held this call, and the user refused it.</source>
        <translation>ユーザーのルール「%1」がこの呼び出しを保留し、ユーザーが却下しました。</translation>
    </message>
    <message>
        <source>The user&apos;s rule &quot;%1&quot; refused this call, because nobody approved it within two minutes.</source>
        <translation>2 分以内に承認されなかったため、ユーザーのルール「%1」がこの呼び出しを拒否しました。</translation>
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
    <name>bridge::InstanceRow</name>
    <message>
        <source>That session has ended.</source>
        <translation>そのセッションは終了しています。</translation>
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
    <name>bridge::OwnRequests</name>
    <message>
        <source>Its client has yet to make a request, and asking first would choose the protocol for it.</source>
        <translation>クライアントがまだ要求を送っていません。先に問い合わせるとプロトコルが決まってしまいます。</translation>
    </message>
</context>
<context>
    <name>bridge::ReaCalls</name>
    <message>
        <source>REA has yet to answer the earlier questions.</source>
        <translation>REA は以前の問い合わせにまだ応答していません。</translation>
    </message>
    <message>
        <source>REA ended before it answered: %1</source>
        <translation>REA は応答する前に終了しました: %1</translation>
    </message>
    <message>
        <source>That session has ended.</source>
        <translation>そのセッションは終了しています。</translation>
    </message>
</context>
<context>
    <name>bridge::SandboxHints</name>
    <message>
        <source>If REA lacks a file in its sandbox, add that to the setting sandbox_read.</source>
        <translation>サンドボックス内で REA に必要なファイルがない場合は、設定 sandbox_read に追加してください。</translation>
    </message>
    <message>
        <source>The sandbox doesn&apos;t show %1. Add what REA needs to the setting sandbox_read.</source>
        <translation>サンドボックスからは %1 が見えません。REA に必要なものを設定 sandbox_read に追加してください。</translation>
    </message>
</context>
<context>
    <name>bridge::Session</name>
    <message>
        <source>That session has ended.</source>
        <translation>そのセッションは終了しています。</translation>
    </message>
    <message>
        <source>That session is still starting.</source>
        <translation>そのセッションはまだ起動中です。</translation>
    </message>
    <message>
        <source>That session hasn&apos;t used REA yet. It gets one when it does.</source>
        <translation>そのセッションはまだ REA を使用していません。必要になったときに REA が起動します。</translation>
    </message>
</context>
<context>
    <name>bridge::SessionRegistry</name>
    <message>
        <source>That session has already ended.</source>
        <translation>そのセッションはすでに終了しています。</translation>
    </message>
    <message>
        <source>No call waits for the approval &quot;%1&quot;. It may have been answered, cancelled by its client, or refused after two minutes.</source>
        <translation>承認「%1」を待っている呼び出しはありません。回答済みか、クライアントが取り消したか、2 分が過ぎて却下された可能性があります。</translation>
    </message>
</context>
<context>
    <name>bridge::SessionRow</name>
    <message>
        <source>Outside a case, a REA ends only with its session. End or restart the session.</source>
        <translation>ケースの外では、REA はセッションと一緒にしか終了しません。セッションを終了するか再起動してください。</translation>
    </message>
    <message>
        <source>That session has no REA just now.</source>
        <translation>そのセッションには現在 REA がありません。</translation>
    </message>
</context>
<context>
    <name>ui::ApprovalDialog</name>
    <message>
        <source>Arguments</source>
        <translation>引数</translation>
    </message>
    <message>
        <source>Approve</source>
        <translation>承認</translation>
    </message>
    <message>
        <source>Approve for this session</source>
        <translation>このセッションで承認</translation>
    </message>
    <message>
        <source>Refuse</source>
        <translation>却下</translation>
    </message>
    <message>
        <source>Approve a call</source>
        <translation>呼び出しの承認</translation>
    </message>
    <message>
        <source>This session may then call this tool again, with any arguments, and you aren&apos;t asked.</source>
        <translation>以後このセッションは、確認なしに任意の引数でこのツールを呼び出せます。</translation>
    </message>
    <message>
        <source>Restoring the case needs to call %1</source>
        <translation>ケースの復元には %1 の呼び出しが必要です</translation>
    </message>
    <message>
        <source>%1 wants to call %2</source>
        <translation>%1 が %2 を呼び出そうとしています</translation>
    </message>
    <message>
        <source>Rule: %1</source>
        <translation>ルール: %1</translation>
    </message>
    <message>
        <source>This call is too long to show whole. To read it, run &quot;rea-bridge approvals&quot;, and answer it there.</source>
        <translation>この呼び出しは長すぎて全体を表示できません。「rea-bridge approvals」で内容を確認し、そこで回答してください。</translation>
    </message>
    <message>
        <source>No call waits any more. It was answered elsewhere, its client gave up, or its time ran out.</source>
        <translation>待機中の呼び出しはもうありません。別の場所で回答されたか、クライアントが諦めたか、時間切れです。</translation>
    </message>
    <message>
        <source>It is refused in %1.</source>
        <translation>あと %1 で却下されます。</translation>
    </message>
    <message>
        <source>Other calls that wait: %1</source>
        <translation>ほかに待機中の呼び出し: %1</translation>
    </message>
    <message>
        <source>Program: %1</source>
        <translation>プログラム: %1</translation>
    </message>
    <message>
        <source>Its path isn&apos;t absolute, so it isn&apos;t certain which file that is.</source>
        <translation>絶対パスではないため、どのファイルかは確定できません。</translation>
    </message>
    <message>
        <source>SHA-256: %1</source>
        <translation>SHA-256: %1</translation>
    </message>
    <message>
        <source>%1, which is %2</source>
        <translation>%1（実体は %2）</translation>
    </message>
</context>
<context>
    <name>ui::ArgumentForm</name>
    <message>
        <source>%1 (required)</source>
        <translation>%1（必須）</translation>
    </message>
    <message>
        <source>Arguments, as JSON</source>
        <translation>引数（JSON）</translation>
    </message>
    <message>
        <source>Other arguments, as JSON</source>
        <translation>その他の引数（JSON）</translation>
    </message>
    <message>
        <source>Default: %1</source>
        <translation>既定値: %1</translation>
    </message>
</context>
<context>
    <name>ui::AutostartBox</name>
    <message>
        <source>Start REA Bridge in the tray at login</source>
        <translation>ログイン時に REA Bridge をトレイで起動する</translation>
    </message>
</context>
<context>
    <name>ui::CallModel</name>
    <message>
        <source>Started</source>
        <translation>開始</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>所要時間</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>Call</source>
        <translation>呼び出し</translation>
    </message>
    <message>
        <source>Reply</source>
        <translation>応答</translation>
    </message>
</context>
<context>
    <name>ui::CallsPanel</name>
    <message>
        <source>Filter calls</source>
        <translation>呼び出しを絞り込む</translation>
    </message>
    <message>
        <source>Calls</source>
        <translation>呼び出し</translation>
    </message>
    <message>
        <source>The selected call</source>
        <translation>選択した呼び出し</translation>
    </message>
    <message>
        <source>Kind of call</source>
        <translation>呼び出しの種類</translation>
    </message>
    <message>
        <source>All requests</source>
        <translation>すべての要求</translation>
    </message>
    <message>
        <source>Tool calls</source>
        <translation>ツール呼び出し</translation>
    </message>
    <message>
        <source>Not successful</source>
        <translation>不成功</translation>
    </message>
    <message>
        <source>Not finished</source>
        <translation>未完了</translation>
    </message>
    <message>
        <source>There are no calls to show.</source>
        <translation>表示する呼び出しはありません。</translation>
    </message>
    <message>
        <source>No call fits these filters.</source>
        <translation>条件に合う呼び出しはありません。</translation>
    </message>
    <message>
        <source>Arguments are kept only in a case, and this session is in none.</source>
        <translation>引数はケース内でのみ保存されます。このセッションはケースに属していません。</translation>
    </message>
    <message>
        <source>The journal has no record of this call&apos;s arguments.</source>
        <translation>この呼び出しの引数はジャーナルに記録されていません。</translation>
    </message>
    <message>
        <source>These calls began at the same moment, and this call is one of them:</source>
        <translation>次の呼び出しは同時に始まりました。この呼び出しはそのうちの 1 つです:</translation>
    </message>
    <message>
        <source>Call %1</source>
        <translation>呼び出し %1</translation>
    </message>
    <message>
        <source>Sent %1</source>
        <translation>送信 %1</translation>
    </message>
    <message>
        <source>Received %1</source>
        <translation>受信 %1</translation>
    </message>
</context>
<context>
    <name>ui::CaseCommands</name>
    <message>
        <source>Add a case</source>
        <translation>ケースの追加</translation>
    </message>
    <message>
        <source>Add case</source>
        <translation>ケースを追加</translation>
    </message>
    <message>
        <source>A session that has called a tool joins the case when you restart it.</source>
        <translation>ツールを呼び出したことのあるセッションは、再起動するとケースに入ります。</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>リセット</translation>
    </message>
    <message>
        <source>Delete its journal and saved Evidence too</source>
        <translation>ジャーナルと保存済みの Evidence も削除する</translation>
    </message>
    <message>
        <source>Remove the case %1?

Its sessions end. Its folder isn&apos;t touched.</source>
        <translation>ケース %1 を削除しますか?

このケースのセッションは終了します。フォルダーには手を付けません。</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>The URL is on the clipboard.</source>
        <translation>URL をクリップボードにコピーしました。</translation>
    </message>
    <message>
        <source>Replace the token of the case %1?

Clients that have the old one are refused until you give them the new one.</source>
        <translation>ケース %1 のトークンを置き換えますか？

古いトークンを持つクライアントは、新しいものを渡すまで拒否されます。</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>更新</translation>
    </message>
    <message>
        <source>The case&apos;s token is on the clipboard.</source>
        <translation>ケースのトークンをクリップボードにコピーしました。</translation>
    </message>
    <message>
        <source>The case&apos;s token is on the clipboard. It couldn&apos;t be stored, so it lasts only until REA Bridge quits.</source>
        <translation>ケースのトークンをクリップボードにコピーしました。保存できなかったため、REA Bridge を終了するまでしか使えません。</translation>
    </message>
    <message>
        <source>Saving the Evidence…</source>
        <translation>Evidence を保存しています…</translation>
    </message>
    <message>
        <source>Save the Evidence of %1</source>
        <translation>%1 の Evidence を保存</translation>
    </message>
    <message>
        <source>Reset the case %1?

Its parked REA is stopped, and its next client starts with no target and no Evidence. The journal stays, and the Evidence is set aside.</source>
        <translation>ケース %1 をリセットしますか?

保留中の REA は停止し、次のクライアントはターゲットも Evidence もない状態で始まります。ジャーナルは残り、Evidence は退避されます。</translation>
    </message>
    <message>
        <source>A removed case had this name. Its work is now under the name %1.</source>
        <translation>削除されたケースが同じ名前でした。その作業は %1 という名前で残っています。</translation>
    </message>
    <message>
        <source>Result %1</source>
        <translation>結果 %1</translation>
    </message>
    <message>
        <source>The finding is saved.</source>
        <translation>所見を保存しました。</translation>
    </message>
    <message>
        <source>Remove this finding?

The journal keeps its text.</source>
        <translation>この所見を削除しますか？

本文はジャーナルに残ります。</translation>
    </message>
</context>
<context>
    <name>ui::CaseModel</name>
    <message>
        <source>Used by chat programs</source>
        <translation>チャットアプリが使用</translation>
    </message>
</context>
<context>
    <name>ui::CasePane</name>
    <message>
        <source>Use for chat programs</source>
        <translation>チャットアプリで使う</translation>
    </message>
    <message>
        <source>Clients that have no folder of their own join this case.</source>
        <translation>自分のフォルダーを持たないクライアントはこのケースに入ります。</translation>
    </message>
    <message>
        <source>Journal</source>
        <translation>ジャーナル</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>設定</translation>
    </message>
    <message>
        <source>About this case</source>
        <translation>このケースについて</translation>
    </message>
    <message>
        <source>Call a tool…</source>
        <translation>ツールを呼び出す…</translation>
    </message>
    <message>
        <source>Reset…</source>
        <translation>リセット…</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>削除…</translation>
    </message>
    <message>
        <source>More</source>
        <translation>その他</translation>
    </message>
    <message>
        <source>Open its folder</source>
        <translation>フォルダーを開く</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>サンプル</translation>
    </message>
    <message>
        <source>Review the edits…</source>
        <translation>編集を確認…</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>所見</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>検索</translation>
    </message>
    <message>
        <source>Hand over</source>
        <translation>引き継ぎ</translation>
    </message>
    <message>
        <source>Write a report…</source>
        <translation>レポートを作成…</translation>
    </message>
    <message>
        <source>Export the case…</source>
        <translation>ケースをエクスポート…</translation>
    </message>
    <message>
        <source>Names and comments from the package that wait for you to accept them: %1</source>
        <translation>受け入れを待っている、パッケージの名前とコメント: %1</translation>
    </message>
</context>
<context>
    <name>ui::CaseSettingsPanel</name>
    <message>
        <source>Keep Ghidra&apos;s analysis in checkpoints</source>
        <translation>Ghidra の解析をチェックポイントに保存する</translation>
    </message>
    <message>
        <source>Record tool calls in the journal</source>
        <translation>ツール呼び出しをジャーナルに記録する</translation>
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
        <source>Folder</source>
        <translation>フォルダー</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>参照…</translation>
    </message>
    <message>
        <source>The case&apos;s folder</source>
        <translation>ケースのフォルダー</translation>
    </message>
    <message>
        <source>REA lives on for this long after its client has left. With 0 it stops at once.</source>
        <translation>クライアントが去った後も、REA はこの時間だけ動き続けます。0 ならすぐに停止します。</translation>
    </message>
    <message>
        <source>This needs REA 6.9 or later. While it is on, REA can&apos;t import raw or DOS files.</source>
        <translation>REA 6.9 以降が必要です。有効な間、REA は raw ファイルや DOS ファイルをインポートできません。</translation>
    </message>
    <message>
        <source>Applied.</source>
        <translation>適用しました。</translation>
    </message>
    <message>
        <source>Sandbox</source>
        <translation>サンドボックス</translation>
    </message>
    <message>
        <source>As in Settings</source>
        <translation>設定に従う</translation>
    </message>
    <message>
        <source>The sandbox may also read</source>
        <translation>追加で読み取りを許可</translation>
    </message>
    <message>
        <source>A sandbox shows REA the system and this folder, and nothing else of your home. List more folders like this: %1</source>
        <translation>サンドボックス内の REA に見えるのはシステムとこのフォルダーだけで、ホームのほかの部分は見えません。フォルダーを追加するには次のように書きます: %1</translation>
    </message>
    <message>
        <source>Memory limit (MiB)</source>
        <translation>メモリ上限（MiB）</translation>
    </message>
    <message>
        <source>A session that uses more is saved and ended. With 0 there is no limit.</source>
        <translation>これを超えたセッションは保存されて終了します。0 は無制限です。</translation>
    </message>
    <message>
        <source>Token</source>
        <translation>トークン</translation>
    </message>
    <message>
        <source>Copy the case&apos;s token</source>
        <translation>ケースのトークンをコピー</translation>
    </message>
    <message>
        <source>Rotate…</source>
        <translation>更新…</translation>
    </message>
    <message>
        <source>This token opens only this case&apos;s URL. Give it to an agent in a virtual machine.</source>
        <translation>このトークンで開けるのは、このケースの URL だけです。仮想マシン内のエージェントに渡してください。</translation>
    </message>
    <message>
        <source>Sandbox and memory</source>
        <translation>サンドボックスとメモリー</translation>
    </message>
    <message>
        <source>Keeping the work</source>
        <translation>作業の保持</translation>
    </message>
    <message>
        <source>HTTP clients</source>
        <translation>HTTP クライアント</translation>
    </message>
    <message>
        <source>Copy case URL</source>
        <translation>ケースの URL をコピー</translation>
    </message>
    <message>
        <source>Keep their replies too</source>
        <translation>その応答も保存する</translation>
    </message>
    <message>
        <source>Answer a repeated Ghidra query from its kept reply</source>
        <translation>繰り返された Ghidra の問い合わせには保存済みの応答で答える</translation>
    </message>
    <message>
        <source>Let agents search the case and add notes</source>
        <translation>エージェントによるケースの検索とノートの追加を許可する</translation>
    </message>
    <message>
        <source>The journal keeps each call&apos;s arguments, with credentials redacted.</source>
        <translation>ジャーナルには各呼び出しの引数が認証情報を伏せて保存されます。</translation>
    </message>
    <message>
        <source>A reply is kept as REA gave it, with any credentials that it holds.</source>
        <translation>応答は、含まれる認証情報も含め、REA が返したまま保存されます。</translation>
    </message>
    <message>
        <source>Park for</source>
        <translation>パークする時間</translation>
    </message>
    <message>
        <source>Rescue time</source>
        <translation>救済時間</translation>
    </message>
    <message>
        <source>A call goes on if its client gives up. The reply of one that took less than this waits only this long for a retry. With 0, the call is cancelled.</source>
        <translation>クライアントが諦めても呼び出しは続きます。これより短く終わった呼び出しの応答は、この時間だけ再試行を待ちます。0 では呼び出しがキャンセルされます。</translation>
    </message>
</context>
<context>
    <name>ui::CaseSetupPanel</name>
    <message>
        <source>The case&apos;s settings</source>
        <translation>ケースの設定</translation>
    </message>
    <message>
        <source>Guard</source>
        <translation>ガード</translation>
    </message>
    <message>
        <source>General</source>
        <translation>一般</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>変数</translation>
    </message>
    <message>
        <source>REA&apos;s permissions</source>
        <translation>REA の権限</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>Evidence</translation>
    </message>
</context>
<context>
    <name>ui::CasesPage</name>
    <message>
        <source>Cases</source>
        <translation>ケース</translation>
    </message>
    <message>
        <source>Add a case…</source>
        <translation>ケースを追加…</translation>
    </message>
    <message>
        <source>No cases yet</source>
        <translation>ケースはまだありません</translation>
    </message>
    <message>
        <source>A case is a folder of samples whose analysis outlives the chat. REA keeps running for the next client, its Evidence is saved, and every call is on record.</source>
        <translation>ケースとは、チャットが終わっても解析が残る検体のフォルダーです。REA は次のクライアントのために動き続け、Evidence は保存され、すべての呼び出しが記録されます。</translation>
    </message>
    <message>
        <source>Read &quot;Your first case&quot;</source>
        <translation>「最初のケース」を読む</translation>
    </message>
    <message>
        <source>Import a case…</source>
        <translation>ケースをインポート…</translation>
    </message>
</context>
<context>
    <name>ui::ClientModel</name>
    <message>
        <source>Another client</source>
        <translation>その他のクライアント</translation>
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
        <source>Not detected</source>
        <translation>未検出</translation>
    </message>
    <message>
        <source>Two REAs</source>
        <translation>REA が 2 つ</translation>
    </message>
    <message>
        <source>On this computer</source>
        <translation>このコンピューター上</translation>
    </message>
    <message>
        <source>Connected</source>
        <translation>接続済み</translation>
    </message>
    <message>
        <source>Not connected</source>
        <translation>未接続</translation>
    </message>
</context>
<context>
    <name>ui::ClientPane</name>
    <message>
        <source>Connect by HTTP, without the connector</source>
        <translation>コネクターを使わず HTTP で接続する</translation>
    </message>
    <message>
        <source>Give it only these families of tools: %1</source>
        <translation>次のツールファミリーのみ渡す: %1</translation>
    </message>
    <message>
        <source>The change</source>
        <translation>変更内容</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>接続</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>削除…</translation>
    </message>
    <message>
        <source>Remove the bridge&apos;s entry? This client then can&apos;t use REA through the bridge.</source>
        <translation>ブリッジのエントリーを削除しますか？このクライアントはブリッジ経由で REA を使えなくなります。</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Carry its variables over…</source>
        <translation>変数を引き継ぐ…</translation>
    </message>
    <message>
        <source>Switch it off…</source>
        <translation>無効にする…</translation>
    </message>
    <message>
        <source>An HTTP client needs the bridge&apos;s URL and its token.</source>
        <translation>HTTP クライアントにはブリッジの URL とトークンが必要です。</translation>
    </message>
    <message>
        <source>Counting REA&apos;s tools…</source>
        <translation>REA のツールを数えています…</translation>
    </message>
    <message>
        <source>Another client</source>
        <translation>その他のクライアント</translation>
    </message>
    <message>
        <source>Copy the entry</source>
        <translation>エントリーをコピー</translation>
    </message>
    <message>
        <source>If the client can start a stdio server, add this entry to its MCP settings. It needs no token.</source>
        <translation>クライアントが stdio サーバーを起動できる場合は、このエントリーを MCP 設定に追加してください。トークンは不要です。</translation>
    </message>
    <message>
        <source>Update</source>
        <translation>更新</translation>
    </message>
    <message>
        <source>&quot;%1&quot; makes this change to its file, and keeps a backup:</source>
        <translation>「%1」はファイルを次のように変更し、バックアップを残します:</translation>
    </message>
    <message>
        <source>Not connected</source>
        <translation>未接続</translation>
    </message>
    <message>
        <source>%1 doesn&apos;t use the bridge yet.</source>
        <translation>%1 はまだブリッジを使っていません。</translation>
    </message>
    <message>
        <source>%1 wasn&apos;t found on this computer. You can connect it all the same.</source>
        <translation>%1 はこのコンピューターで見つかりませんでした。それでも接続はできます。</translation>
    </message>
    <message>
        <source>It can&apos;t be changed</source>
        <translation>変更できません</translation>
    </message>
    <message>
        <source>Out of date</source>
        <translation>要更新</translation>
    </message>
    <message>
        <source>Its entry no longer leads to this bridge. Update it.</source>
        <translation>エントリーがこのブリッジを指していません。更新してください。</translation>
    </message>
    <message>
        <source>Connected</source>
        <translation>接続済み</translation>
    </message>
    <message>
        <source>%1 reaches REA through the bridge, by HTTP. The bridge must be running.</source>
        <translation>%1 は HTTP でブリッジを経由して REA に接続します。ブリッジが起動している必要があります。</translation>
    </message>
    <message>
        <source>%1 reaches REA through the connector, which starts the bridge if need be.</source>
        <translation>%1 はコネクター経由で REA に接続します。コネクターは必要に応じてブリッジを起動します。</translation>
    </message>
    <message>
        <source>If it doesn&apos;t list REA&apos;s tools yet, restart it.</source>
        <translation>REA のツールがまだ表示されない場合は、再起動してください。</translation>
    </message>
    <message>
        <source>Good to know</source>
        <translation>注意点</translation>
    </message>
    <message>
        <source>Its own REA entry is switched off.</source>
        <translation>独自の REA エントリーは無効になっています。</translation>
    </message>
    <message>
        <source>Switch it on…</source>
        <translation>有効にする…</translation>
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
        <source>There is nothing to change.</source>
        <translation>変更するものはありません。</translation>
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
        <source>This client&apos;s sessions will get these variables, and the permissions that they grant. Other clients&apos; sessions won&apos;t.</source>
        <translation>このクライアントのセッションに、これらの変数とそれが与える権限が渡されます。他のクライアントのセッションには渡されません。</translation>
    </message>
    <message>
        <source>Carry over</source>
        <translation>引き継ぐ</translation>
    </message>
</context>
<context>
    <name>ui::ClientsPage</name>
    <message>
        <source>Clients</source>
        <translation>クライアント</translation>
    </message>
</context>
<context>
    <name>ui::ClientsStep</name>
    <message>
        <source>Your MCP clients</source>
        <translation>MCP クライアント</translation>
    </message>
    <message>
        <source>Each one that you tick gets an entry that starts the bridge. Nothing else in its file changes, and a backup is kept.</source>
        <translation>チェックしたクライアントに、ブリッジを起動するエントリーを追加します。ファイルの他の部分は変更せず、バックアップを残します。</translation>
    </message>
    <message>
        <source>The change</source>
        <translation>変更内容</translation>
    </message>
    <message>
        <source>Detected clients</source>
        <translation>検出されたクライアント</translation>
    </message>
    <message>
        <source>No client was found. Install one and come back, or add this entry to its MCP settings.</source>
        <translation>クライアントが見つかりません。インストールしてから戻るか、このエントリーをクライアントの MCP 設定に追加してください。</translation>
    </message>
    <message>
        <source>It is set up already.</source>
        <translation>設定済みです。</translation>
    </message>
    <message>
        <source>Switch off their own REA entries, and carry the variables over</source>
        <translation>独自の REA エントリーを無効にして、変数を引き継ぐ</translation>
    </message>
    <message>
        <source>Already starting a REA of their own: %1. With the bridge as well, each chat runs two REAs, and offers every tool twice.</source>
        <translation>すでに独自の REA を起動しているクライアント: %1。ブリッジも使うと、チャットごとに REA が 2 つ動き、すべてのツールが二重になります。</translation>
    </message>
    <message>
        <source>Give those clients only REA&apos;s main families of tools</source>
        <translation>これらのクライアントには REA の主要なツールファミリーのみ渡す</translation>
    </message>
    <message>
        <source>Counting REA&apos;s tools…</source>
        <translation>REA のツールを数えています…</translation>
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
        <source>Rotate</source>
        <translation>更新</translation>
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
    <message>
        <source>Save Evidence…</source>
        <translation>Evidence を保存…</translation>
    </message>
    <message>
        <source>Waiting for REA…</source>
        <translation>REA を待っています…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Install…</source>
        <translation>インストール…</translation>
    </message>
    <message>
        <source>Review and allow…</source>
        <translation>確認して許可…</translation>
    </message>
    <message>
        <source>Restart it</source>
        <translation>再起動</translation>
    </message>
    <message>
        <source>Show clients</source>
        <translation>クライアントを表示</translation>
    </message>
    <message>
        <source>A folder for the Evidence of each session</source>
        <translation>各セッションの Evidence を保存するフォルダー</translation>
    </message>
    <message>
        <source>The Evidence of session %1 wasn&apos;t saved. %2</source>
        <translation>セッション %1 の Evidence は保存されませんでした。%2</translation>
    </message>
    <message>
        <source>These sessions will end:</source>
        <translation>次のセッションが終了します:</translation>
    </message>
    <message>
        <source>Pause it</source>
        <translation>一時停止</translation>
    </message>
    <message>
        <source>Resume it</source>
        <translation>再開</translation>
    </message>
    <message>
        <source>Review…</source>
        <translation>確認…</translation>
    </message>
    <message>
        <source>A call is running: %1</source>
        <translation>呼び出しを実行中です: %1</translation>
    </message>
    <message>
        <source>Save the Evidence of %1</source>
        <translation>%1 の Evidence を保存</translation>
    </message>
    <message>
        <source>Replace the token?

Clients that connect by HTTP are refused until you give them the new one. Clients that use the connector need no token, and go on. Sessions are kept.</source>
        <translation>トークンを置き換えますか？

HTTP で接続するクライアントは、新しいトークンを渡すまで拒否されます。コネクターを使うクライアントはトークンが不要なので、そのまま動作します。セッションは維持されます。</translation>
    </message>
    <message>
        <source>The token was replaced. Give your HTTP clients the new one.</source>
        <translation>トークンを置き換えました。HTTP クライアントに新しいトークンを渡してください。</translation>
    </message>
    <message>
        <source>The session&apos;s id is on the clipboard.</source>
        <translation>セッションの ID をクリップボードにコピーしました。</translation>
    </message>
    <message>
        <source>Edit variables…</source>
        <translation>変数を編集…</translation>
    </message>
    <message>
        <source>The client gets a fresh REA, in a new session, at its next request.</source>
        <translation>クライアントは次の要求時に、新しいセッションで新しい REA を受け取ります。</translation>
    </message>
    <message>
        <source>Stop the REA of %1?</source>
        <translation>%1 の REA を停止しますか?</translation>
    </message>
    <message>
        <source>Stop REA</source>
        <translation>REA を停止</translation>
    </message>
    <message>
        <source>Other chats use the same REA, and stay connected.</source>
        <translation>ほかのチャットも同じ REA を使っています。それらの接続は保たれます。</translation>
    </message>
    <message>
        <source>A case keeps its samples, edits and Evidence. When a REA stops, an engine such as Ghidra must analyse its sample again, unless the case has checkpoints.</source>
        <translation>ケースはサンプル、編集、Evidence を保持します。REA が停止すると、ケースにチェックポイントがない限り、Ghidra などのエンジンはサンプルを解析し直す必要があります。</translation>
    </message>
</context>
<context>
    <name>ui::DoctorPanel</name>
    <message>
        <source>REA checks its engines and registrations, in the environment that sessions get.</source>
        <translation>セッションと同じ環境で、REA がエンジンと登録を確認します。</translation>
    </message>
    <message>
        <source>Run &amp;doctor</source>
        <translation>診断を実行(&amp;D)</translation>
    </message>
    <message>
        <source>Copy diagnostics</source>
        <translation>診断情報をコピー</translation>
    </message>
    <message>
        <source>REA&apos;s doctor</source>
        <translation>REA の診断</translation>
    </message>
    <message>
        <source>Asking REA…</source>
        <translation>REA に問い合わせ中…</translation>
    </message>
    <message>
        <source>The diagnostics are on the clipboard, redacted.</source>
        <translation>機密を伏せた診断情報をクリップボードにコピーしました。</translation>
    </message>
</context>
<context>
    <name>ui::DurationField</name>
    <message>
        <source>%1: unit</source>
        <translation>%1: 単位</translation>
    </message>
    <message>
        <source>seconds</source>
        <translation>秒</translation>
    </message>
    <message>
        <source>minutes</source>
        <translation>分</translation>
    </message>
    <message>
        <source>hours</source>
        <translation>時間</translation>
    </message>
    <message>
        <source>days</source>
        <translation>日</translation>
    </message>
</context>
<context>
    <name>ui::EvidenceModel</name>
    <message>
        <source>Size</source>
        <translation>サイズ</translation>
    </message>
    <message>
        <source>No</source>
        <translation>いいえ</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>Evidence</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>レコード</translation>
    </message>
    <message>
        <source>Unknowns</source>
        <translation>未解決事項</translation>
    </message>
    <message>
        <source>Last saved</source>
        <translation>最終保存</translation>
    </message>
    <message>
        <source>Given to REA</source>
        <translation>REA への提供</translation>
    </message>
    <message>
        <source>When needed</source>
        <translation>必要なとき</translation>
    </message>
    <message>
        <source>In the case</source>
        <translation>ケース内</translation>
    </message>
    <message>
        <source>Set aside by a reset</source>
        <translation>リセットにより退避</translation>
    </message>
</context>
<context>
    <name>ui::EvidencePanel</name>
    <message>
        <source>Saved Evidence</source>
        <translation>保存済み Evidence</translation>
    </message>
    <message>
        <source>Each result is saved here as soon as REA has made it.</source>
        <translation>結果は REA が作るとすぐにここへ保存されます。</translation>
    </message>
    <message>
        <source>To save this case&apos;s work, the bridge sets this variable: %1</source>
        <translation>このケースの作業を保存するため、ブリッジは次の変数を設定します: %1</translation>
    </message>
    <message>
        <source>Open the Evidence folder</source>
        <translation>Evidence フォルダーを開く</translation>
    </message>
    <message>
        <source>Save Evidence…</source>
        <translation>Evidence を保存…</translation>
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
    <name>ui::FindingsPanel</name>
    <message>
        <source>Findings</source>
        <translation>所見</translation>
    </message>
    <message>
        <source>Add a finding…</source>
        <translation>所見を追加…</translation>
    </message>
    <message>
        <source>No findings yet</source>
        <translation>所見はまだありません</translation>
    </message>
    <message>
        <source>A finding is what you or an agent have concluded, with the results that show it. Findings make up the report, and the next chat is given them.</source>
        <translation>所見とは、あなたやエージェントが出した結論と、それを示す結果のことです。所見はレポートの中身になり、次のチャットにも渡されます。</translation>
    </message>
</context>
<context>
    <name>ui::GuardCommands</name>
    <message>
        <source>Re&amp;view waiting calls…</source>
        <translation>待機中の呼び出しを確認(&amp;V)…</translation>
    </message>
    <message>
        <source>Resume &amp;all sessions</source>
        <translation>すべてのセッションを再開(&amp;A)</translation>
    </message>
    <message>
        <source>Pause &amp;all sessions</source>
        <translation>すべてのセッションを一時停止(&amp;A)</translation>
    </message>
</context>
<context>
    <name>ui::GuardPanel</name>
    <message>
        <source>Rules</source>
        <translation>ルール</translation>
    </message>
    <message>
        <source>With no rules, every tool is allowed.</source>
        <translation>ルールがない場合、すべてのツールが許可されます。</translation>
    </message>
    <message>
        <source>Can an agent…</source>
        <translation>エージェントは…</translation>
    </message>
    <message>
        <source>Static only</source>
        <translation>静的解析のみ</translation>
    </message>
    <message>
        <source>Deny the tools that run programs or use the network, and ask about those that write files.</source>
        <translation>プログラムの実行やネットワークの使用を伴うツールを拒否し、ファイルに書き込むツールは確認します。</translation>
    </message>
    <message>
        <source>Ask first</source>
        <translation>事前に確認</translation>
    </message>
    <message>
        <source>Ask about each call that runs a program, uses the network or writes files.</source>
        <translation>プログラムの実行、ネットワークの使用、ファイルへの書き込みを伴う呼び出しを毎回確認します。</translation>
    </message>
    <message>
        <source>Unrestricted</source>
        <translation>制限なし</translation>
    </message>
    <message>
        <source>Allow all three.</source>
        <translation>3 つすべてを許可します。</translation>
    </message>
    <message>
        <source>Tool or class</source>
        <translation>ツールまたはクラス</translation>
    </message>
    <message>
        <source>A tool&apos;s name, or @run, @network or @write</source>
        <translation>ツール名、または @run、@network、@write</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>ルール</translation>
    </message>
    <message>
        <source>Set rule</source>
        <translation>ルールを設定</translation>
    </message>
    <message>
        <source>Remove rule</source>
        <translation>ルールを削除</translation>
    </message>
    <message>
        <source>A REA that was started earlier still runs without this sandbox. Restart or end its session.</source>
        <translation>先に起動した REA は、このサンドボックスなしで動作しています。そのセッションを再起動するか終了してください。</translation>
    </message>
    <message>
        <source>Sandbox…</source>
        <translation>サンドボックス…</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Ask before running</source>
        <translation>実行前に確認</translation>
    </message>
    <message>
        <source>Ask about each call that runs a program, and allow the others. A new case starts so.</source>
        <translation>プログラムを実行する呼び出しは毎回確認し、それ以外は許可します。新しいケースはこの設定で始まります。</translation>
    </message>
    <message>
        <source>Your own mix</source>
        <translation>独自の組み合わせ</translation>
    </message>
</context>
<context>
    <name>ui::HandoverCommands</name>
    <message>
        <source>Write a report on %1</source>
        <translation>%1 のレポートを作成</translation>
    </message>
    <message>
        <source>The report is for someone who wasn&apos;t there. It has the samples, each finding with the code that it cites, and what was run. It is in English.</source>
        <translation>レポートはその場にいなかった人のためのものです。サンプル、各所見と引用したコード、実行したものが載ります。英語で書かれます。</translation>
    </message>
    <message>
        <source>Write report</source>
        <translation>レポートを作成</translation>
    </message>
    <message>
        <source>File</source>
        <translation>ファイル</translation>
    </message>
    <message>
        <source>The name ends in .html for a page that can be printed, or in .md for Markdown.</source>
        <translation>印刷できるページなら .html、Markdown なら .md で名前を終えます。</translation>
    </message>
    <message>
        <source>The report is in %1. Findings: %2. Samples: %3.</source>
        <translation>レポートは %1 にあります。所見: %2。サンプル: %3。</translation>
    </message>
    <message>
        <source>Open it</source>
        <translation>開く</translation>
    </message>
    <message>
        <source>Export the case %1</source>
        <translation>ケース %1 をエクスポート</translation>
    </message>
    <message>
        <source>A colleague can import the package and go on where you have stopped. It has the report, journal, results, findings, Evidence and edits, but no token, variable or rule.</source>
        <translation>同僚はパッケージをインポートして、続きから作業できます。レポート、ジャーナル、結果、所見、Evidence、編集が入り、トークン、変数、ルールは入りません。</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>エクスポート</translation>
    </message>
    <message>
        <source>Add the samples</source>
        <translation>サンプルを含める</translation>
    </message>
    <message>
        <source>Add what programs and the network gave</source>
        <translation>プログラムやネットワークから得た結果を含める</translation>
    </message>
    <message>
        <source>Such results can hold credentials. Those that a finding cites are always added.</source>
        <translation>こうした結果には認証情報が含まれることがあります。所見が引用するものは常に含まれます。</translation>
    </message>
    <message>
        <source>Open its folder</source>
        <translation>フォルダーを開く</translation>
    </message>
    <message>
        <source>Import a case</source>
        <translation>ケースをインポート</translation>
    </message>
    <message>
        <source>Every hash in the package is checked. It brings no rule or variable, and nothing of yours is overwritten.</source>
        <translation>パッケージ内のハッシュはすべて確認されます。ルールや変数は持ち込まれず、あなたのものは何も上書きされません。</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>インポート</translation>
    </message>
    <message>
        <source>Package</source>
        <translation>パッケージ</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>フォルダー</translation>
    </message>
    <message>
        <source>The samples are looked for in this folder. Those that the package holds are put there.</source>
        <translation>サンプルはこのフォルダーで探されます。パッケージに入っているものはここに置かれます。</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>As in the package</source>
        <translation>パッケージのまま</translation>
    </message>
    <message>
        <source>These names and comments came in the package. If you accept them, REA is given them whenever it works on their sample.</source>
        <translation>これらの名前とコメントはパッケージに入っていたものです。受け入れると、REA がそのサンプルを扱うたびに渡されます。</translation>
    </message>
    <message>
        <source>This is only their start. &quot;rea-bridge case edits&quot; lists them all.</source>
        <translation>これは先頭部分だけです。「rea-bridge case edits」ですべて表示できます。</translation>
    </message>
    <message>
        <source>Accept the edits</source>
        <translation>編集を受け入れる</translation>
    </message>
    <message>
        <source>Findings: %1. Results: %2. Evidence records: %3. Edits: %4.</source>
        <translation>所見: %1。結果: %2。Evidence レコード: %3。編集: %4。</translation>
    </message>
    <message>
        <source>Results of programs and the network that were left out: %1</source>
        <translation>除外された、プログラムやネットワークの結果: %1</translation>
    </message>
    <message>
        <source>Evidence records, unknowns and edits that were left out as private: %1</source>
        <translation>非公開のため除外された Evidence レコード、未解決事項、編集: %1</translation>
    </message>
    <message>
        <source>The package is in %1 (%2).</source>
        <translation>パッケージは %1 にあります（%2）。</translation>
    </message>
    <message>
        <source>Samples: %1.</source>
        <translation>サンプル: %1。</translation>
    </message>
    <message>
        <source>Left out, as they are folders, have changed or have gone: %1</source>
        <translation>フォルダーであるか、変更されたか、なくなったため除外: %1</translation>
    </message>
    <message>
        <source>Findings and results in which something private was hidden: %1</source>
        <translation>非公開の内容を伏せた所見と結果: %1</translation>
    </message>
    <message>
        <source>The case %1 has been imported.</source>
        <translation>ケース %1 をインポートしました。</translation>
    </message>
    <message>
        <source>These samples aren&apos;t in the folder: %1</source>
        <translation>次のサンプルはフォルダーにありません: %1</translation>
    </message>
    <message>
        <source>A removed case had this name. Its work is now under the name %1.</source>
        <translation>削除されたケースが同じ名前でした。その作業は %1 という名前で残っています。</translation>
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
    <message>
        <source>%1 %2 answered in %3 s, with protocol %4.</source>
        <translation>%1 %2 が %3 秒で応答しました（プロトコル %4）。</translation>
    </message>
</context>
<context>
    <name>ui::HeldCalls</name>
    <message>
        <source>Needs approval</source>
        <translation>承認待ち</translation>
    </message>
    <message>
        <source>Held</source>
        <translation>停止中</translation>
    </message>
</context>
<context>
    <name>ui::HitModel</name>
    <message>
        <source>Finding</source>
        <translation>所見</translation>
    </message>
    <message>
        <source>Imported</source>
        <translation>インポート</translation>
    </message>
</context>
<context>
    <name>ui::InspectDialog</name>
    <message>
        <source>Tool</source>
        <translation>ツール</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状態</translation>
    </message>
    <message>
        <source>Remedy</source>
        <translation>対処</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>ツール</translation>
    </message>
    <message>
        <source>Ask again</source>
        <translation>再取得</translation>
    </message>
    <message>
        <source>Session</source>
        <translation>セッション</translation>
    </message>
    <message>
        <source>What REA says</source>
        <translation>REA の応答</translation>
    </message>
    <message>
        <source>Save Evidence…</source>
        <translation>Evidence を保存…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Search tools</source>
        <translation>ツールを検索</translation>
    </message>
    <message>
        <source>Waiting for REA. If it is busy with an analysis, it answers afterwards.</source>
        <translation>REA を待っています。解析中の場合は、その後に応答します。</translation>
    </message>
    <message>
        <source>As of %1.</source>
        <translation>%1 時点。</translation>
    </message>
    <message>
        <source>This REA didn&apos;t say which tools are available.</source>
        <translation>この REA は利用可能なツールを報告しませんでした。</translation>
    </message>
    <message>
        <source>No tool matches.</source>
        <translation>一致するツールはありません。</translation>
    </message>
    <message>
        <source>Tools (%1 of %2 available)</source>
        <translation>ツール（%2 個中 %1 個が利用可能）</translation>
    </message>
    <message>
        <source>Inspect %1</source>
        <translation>%1 を調査</translation>
    </message>
    <message>
        <source>The client lacks: %1.</source>
        <translation>クライアントに不足: %1。</translation>
    </message>
</context>
<context>
    <name>ui::JobDialog</name>
    <message>
        <source>Progress</source>
        <translation>進行状況</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>参照…</translation>
    </message>
    <message>
        <source>%1 exists. Replace it?</source>
        <translation>%1 はすでにあります。置き換えますか？</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>置き換える</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
</context>
<context>
    <name>ui::JournalModel</name>
    <message>
        <source>Time</source>
        <translation>時刻</translation>
    </message>
    <message>
        <source>Client</source>
        <translation>クライアント</translation>
    </message>
    <message>
        <source>Tool</source>
        <translation>ツール</translation>
    </message>
    <message>
        <source>Sample</source>
        <translation>検体</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>所要時間</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>Imported</source>
        <translation>インポート</translation>
    </message>
</context>
<context>
    <name>ui::JournalPanel</name>
    <message>
        <source>Journal</source>
        <translation>ジャーナル</translation>
    </message>
    <message>
        <source>The selected entry</source>
        <translation>選択した項目</translation>
    </message>
    <message>
        <source>Search the journal</source>
        <translation>ジャーナルを検索</translation>
    </message>
    <message>
        <source>Sample</source>
        <translation>検体</translation>
    </message>
    <message>
        <source>All samples</source>
        <translation>すべての検体</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>時刻</translation>
    </message>
    <message>
        <source>Any time</source>
        <translation>全期間</translation>
    </message>
    <message>
        <source>Last hour</source>
        <translation>過去 1 時間</translation>
    </message>
    <message>
        <source>Last 24 hours</source>
        <translation>過去 24 時間</translation>
    </message>
    <message>
        <source>Last 7 days</source>
        <translation>過去 7 日間</translation>
    </message>
    <message>
        <source>Entries</source>
        <translation>項目</translation>
    </message>
    <message>
        <source>Calls</source>
        <translation>呼び出し</translation>
    </message>
    <message>
        <source>Calls and events</source>
        <translation>呼び出しとイベント</translation>
    </message>
    <message>
        <source>Ended sessions</source>
        <translation>終了したセッション</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>エクスポート…</translation>
    </message>
    <message>
        <source>No entry fits these filters.</source>
        <translation>この条件に合う項目はありません。</translation>
    </message>
    <message>
        <source>Each tool call in this case appears here.</source>
        <translation>このケースでのツール呼び出しがここに表示されます。</translation>
    </message>
    <message>
        <source>These are the newest %1. Search and Export reach all the entries.</source>
        <translation>最新の %1 件を表示しています。検索とエクスポートはすべての項目が対象です。</translation>
    </message>
    <message>
        <source>Report (*.md)</source>
        <translation>レポート (*.md)</translation>
    </message>
    <message>
        <source>Table (*.csv)</source>
        <translation>表 (*.csv)</translation>
    </message>
    <message>
        <source>JSON lines (*.jsonl)</source>
        <translation>JSON Lines (*.jsonl)</translation>
    </message>
    <message>
        <source>Export the journal</source>
        <translation>ジャーナルのエクスポート</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>エクスポート中…</translation>
    </message>
    <message>
        <source>Entries written to %1: %2</source>
        <translation>%1 に書き込んだ項目数: %2</translation>
    </message>
    <message>
        <source>Open its result</source>
        <translation>結果を開く</translation>
    </message>
</context>
<context>
    <name>ui::JsonTreeModel</name>
    <message>
        <source>Items: %1</source>
        <translation>項目数: %1</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>値</translation>
    </message>
</context>
<context>
    <name>ui::JsonView</name>
    <message>
        <source>Find in this result</source>
        <translation>この結果内を検索</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>コード</translation>
    </message>
    <message>
        <source>Tree</source>
        <translation>ツリー</translation>
    </message>
    <message>
        <source>Shown as</source>
        <translation>表示形式</translation>
    </message>
    <message>
        <source>Listing</source>
        <translation>リスティング</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>パート</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>コピー</translation>
    </message>
    <message>
        <source>Copy what is selected, or else all of it.</source>
        <translation>選択部分を、なければ全体をコピーします。</translation>
    </message>
    <message>
        <source>of %1</source>
        <translation>/ %1</translation>
    </message>
    <message>
        <source>Not found</source>
        <translation>見つかりません</translation>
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
    <message>
        <source>S&amp;et up…</source>
        <translation>セットアップ(&amp;E)…</translation>
    </message>
    <message>
        <source>Cases</source>
        <translation>ケース</translation>
    </message>
    <message>
        <source>Add a &amp;case…</source>
        <translation>ケースを追加(&amp;C)…</translation>
    </message>
    <message>
        <source>Close &amp;window</source>
        <translation>ウィンドウを閉じる(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Next page</source>
        <translation>次のページ(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Previous page</source>
        <translation>前のページ(&amp;P)</translation>
    </message>
    <message>
        <source>Your &amp;first case</source>
        <translation>最初のケース(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>マニュアル(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Troubleshooting</source>
        <translation>トラブルシューティング(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Keyboard shortcuts</source>
        <translation>キーボードショートカット(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Import a case…</source>
        <translation>ケースをインポート(&amp;I)…</translation>
    </message>
</context>
<context>
    <name>ui::ManualWindow</name>
    <message>
        <source>Manual (in English)</source>
        <translation>マニュアル (英語)</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>マニュアル</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>戻る</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>目次</translation>
    </message>
    <message>
        <source>Search the manual</source>
        <translation>マニュアルを検索</translation>
    </message>
    <message>
        <source>Sections that were found</source>
        <translation>見つかったセクション</translation>
    </message>
    <message>
        <source>Not found</source>
        <translation>見つかりません</translation>
    </message>
</context>
<context>
    <name>ui::NewCaseForm</name>
    <message>
        <source>Use it for chat programs</source>
        <translation>チャットアプリで使う</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>フォルダー</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>参照…</translation>
    </message>
    <message>
        <source>The case&apos;s folder</source>
        <translation>ケースのフォルダー</translation>
    </message>
    <message>
        <source>A coding agent joins the case when it works in this folder. A chat program has no folder, so it joins the case that you choose for it. REA may read this folder.</source>
        <translation>コーディングエージェントは、このフォルダーで作業するとケースに参加します。チャットプログラムにはフォルダーがないため、選択したケースに参加します。REA はこのフォルダーを読み取れます。</translation>
    </message>
</context>
<context>
    <name>ui::NoteDialog</name>
    <message>
        <source>Add a finding to %1</source>
        <translation>%1 に所見を追加</translation>
    </message>
    <message>
        <source>Edit the finding</source>
        <translation>所見を編集</translation>
    </message>
    <message>
        <source>What was found</source>
        <translation>わかったこと</translation>
    </message>
    <message>
        <source>Say what was found, for someone who wasn&apos;t there. It goes into the report.</source>
        <translation>その場にいなかった人に向けて、わかったことを書いてください。レポートに載ります。</translation>
    </message>
    <message>
        <source>Save finding</source>
        <translation>所見を保存</translation>
    </message>
    <message>
        <source>Results that it cites</source>
        <translation>引用する結果</translation>
    </message>
    <message>
        <source>Their numbers, such as 12 15</source>
        <translation>その番号（例: 12 15）</translation>
    </message>
    <message>
        <source>Sample</source>
        <translation>サンプル</translation>
    </message>
    <message>
        <source>That of the cited results</source>
        <translation>引用した結果のサンプル</translation>
    </message>
    <message>
        <source>Discard what you have written?</source>
        <translation>書いた内容を破棄しますか？</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>破棄</translation>
    </message>
</context>
<context>
    <name>ui::NoteModel</name>
    <message>
        <source>The whole case</source>
        <translation>ケース全体</translation>
    </message>
</context>
<context>
    <name>ui::NoteView</name>
    <message>
        <source>The finding</source>
        <translation>所見の本文</translation>
    </message>
    <message>
        <source>Cited results</source>
        <translation>引用された結果</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>編集…</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>削除…</translation>
    </message>
    <message>
        <source>It cites no result.</source>
        <translation>結果を引用していません。</translation>
    </message>
    <message>
        <source>Cited results: %1</source>
        <translation>引用された結果: %1</translation>
    </message>
</context>
<context>
    <name>ui::NoticePolicy</name>
    <message>
        <source>The bridge can&apos;t start as it is set up</source>
        <translation>現在の設定ではブリッジを開始できません</translation>
    </message>
    <message>
        <source>The token can&apos;t be stored</source>
        <translation>トークンを保存できません</translation>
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
        <source>REA denied a call</source>
        <translation>REA が呼び出しを拒否しました</translation>
    </message>
    <message>
        <source>%1 things need your attention</source>
        <translation>対応が必要な項目が %1 件あります</translation>
    </message>
    <message>
        <source>An agent may be in a loop</source>
        <translation>エージェントがループしている可能性があります</translation>
    </message>
    <message>
        <source>%1 has made over 300 tool calls in a minute. You can pause it.</source>
        <translation>%1 が 1 分間に 300 回を超えるツール呼び出しを行いました。一時停止できます。</translation>
    </message>
    <message>
        <source>A session is near its memory limit</source>
        <translation>セッションがメモリ上限に近づいています</translation>
    </message>
    <message>
        <source>A call waits for your approval</source>
        <translation>承認待ちの呼び出しがあります</translation>
    </message>
    <message>
        <source>Only clients that connect by HTTP need it. The Health page can fix it.</source>
        <translation>必要なのは HTTP で接続するクライアントだけです。「状態」ページで解決できます。</translation>
    </message>
    <message>
        <source>A REA has ended</source>
        <translation>REA が終了しました</translation>
    </message>
    <message>
        <source>%1 is now the case %2. Its work is kept, and its agents may read that folder.</source>
        <translation>%1 はケース %2 になりました。作業は保存され、エージェントはこのフォルダーを読み取れます。</translation>
    </message>
    <message>
        <source>The work of a removed case of that name is now under the name %1.</source>
        <translation>削除された同名のケースの作業は、%1 という名前で保管されています。</translation>
    </message>
    <message>
        <source>A new case</source>
        <translation>新しいケース</translation>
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
    <name>ui::PolicyPanel</name>
    <message>
        <source>Capability</source>
        <translation>権限</translation>
    </message>
    <message>
        <source>Allowed at most for</source>
        <translation>許可される最大範囲</translation>
    </message>
    <message>
        <source>Scope</source>
        <translation>範囲</translation>
    </message>
    <message>
        <source>Grant</source>
        <translation>許可</translation>
    </message>
    <message>
        <source>Grants</source>
        <translation>許可の一覧</translation>
    </message>
    <message>
        <source>Revoke…</source>
        <translation>取り消す…</translation>
    </message>
    <message>
        <source>Ask again</source>
        <translation>再取得</translation>
    </message>
    <message>
        <source>Ceilings</source>
        <translation>上限</translation>
    </message>
    <message>
        <source>A file or folder</source>
        <translation>ファイルまたはフォルダー</translation>
    </message>
    <message>
        <source>Edit variables…</source>
        <translation>変数を編集…</translation>
    </message>
    <message>
        <source>Project grants</source>
        <translation>プロジェクトの許可</translation>
    </message>
    <message>
        <source>Reload in live sessions</source>
        <translation>実行中のセッションで再読み込み</translation>
    </message>
    <message>
        <source>Would REA allow this?</source>
        <translation>REA はこれを許可しますか？</translation>
    </message>
    <message>
        <source>Explain</source>
        <translation>確認</translation>
    </message>
    <message>
        <source>REA can&apos;t be asked until the settings are valid.</source>
        <translation>設定が有効になるまで REA に問い合わせできません。</translation>
    </message>
    <message>
        <source>Asking REA…</source>
        <translation>REA に問い合わせ中…</translation>
    </message>
    <message>
        <source>REA checks these itself in a new session, before some of its tools run. They don&apos;t confine its engines.</source>
        <translation>新しいセッションでは、一部のツールの実行前に REA 自身がこれらを確認します。エンジンを隔離するものではありません。</translation>
    </message>
    <message>
        <source>Project grants are off. Two of REA&apos;s variables turn them on.</source>
        <translation>プロジェクトの許可は無効です。REA の 2 つの変数で有効にできます。</translation>
    </message>
    <message>
        <source>This project has no grants.</source>
        <translation>このプロジェクトに許可はありません。</translation>
    </message>
    <message>
        <source>Revoke this grant?</source>
        <translation>この許可を取り消しますか？</translation>
    </message>
    <message>
        <source>Revoke</source>
        <translation>取り消す</translation>
    </message>
    <message>
        <source>Revoked.</source>
        <translation>取り消しました。</translation>
    </message>
</context>
<context>
    <name>ui::ProcessModel</name>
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
    <message>
        <source>Command</source>
        <translation>コマンド</translation>
    </message>
</context>
<context>
    <name>ui::ProcessesPanel</name>
    <message>
        <source>Processes</source>
        <translation>プロセス</translation>
    </message>
    <message>
        <source>The whole command line</source>
        <translation>コマンドライン全体</translation>
    </message>
    <message>
        <source>This session has no processes.</source>
        <translation>このセッションにプロセスはありません。</translation>
    </message>
    <message>
        <source>Filter processes</source>
        <translation>プロセスを絞り込む</translation>
    </message>
</context>
<context>
    <name>ui::ResultView</name>
    <message>
        <source>Note this…</source>
        <translation>所見にする…</translation>
    </message>
    <message>
        <source>Write a finding that cites this result.</source>
        <translation>この結果を引用する所見を書きます。</translation>
    </message>
    <message>
        <source>Result %1</source>
        <translation>結果 %1</translation>
    </message>
    <message>
        <source>It came in a package, and no REA of yours has confirmed it.</source>
        <translation>パッケージに入っていたもので、あなたの REA では確認されていません。</translation>
    </message>
</context>
<context>
    <name>ui::RuleModel</name>
    <message>
        <source>Tool or class</source>
        <translation>ツールまたはクラス</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>ルール</translation>
    </message>
    <message>
        <source>Set for</source>
        <translation>適用範囲</translation>
    </message>
    <message>
        <source>All sessions</source>
        <translation>すべてのセッション</translation>
    </message>
    <message>
        <source>This case</source>
        <translation>このケース</translation>
    </message>
</context>
<context>
    <name>ui::SampleModel</name>
    <message>
        <source>Sample</source>
        <translation>サンプル</translation>
    </message>
    <message>
        <source>Not running</source>
        <translation>停止中</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>メモリ</translation>
    </message>
    <message>
        <source>Used by</source>
        <translation>使用者</translation>
    </message>
    <message>
        <source>Calls</source>
        <translation>呼び出し</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>所見</translation>
    </message>
    <message>
        <source>File missing</source>
        <translation>ファイルなし</translation>
    </message>
    <message>
        <source>%1, kept</source>
        <translation>%1（維持）</translation>
    </message>
</context>
<context>
    <name>ui::SamplesPanel</name>
    <message>
        <source>Samples</source>
        <translation>サンプル</translation>
    </message>
    <message>
        <source>What has been done</source>
        <translation>行われたこと</translation>
    </message>
    <message>
        <source>No samples yet</source>
        <translation>サンプルはまだありません</translation>
    </message>
    <message>
        <source>Each file that a chat opens is listed here. You can also have one analysed now, so that no chat has to wait for that.</source>
        <translation>チャットが開いたファイルがここに並びます。今すぐ解析させておけば、チャットが待たずに済みます。</translation>
    </message>
    <message>
        <source>Analyse a file…</source>
        <translation>ファイルを解析…</translation>
    </message>
    <message>
        <source>No call on this sample is on record.</source>
        <translation>このサンプルへの呼び出しは記録されていません。</translation>
    </message>
    <message>
        <source>Analyse now</source>
        <translation>今すぐ解析</translation>
    </message>
    <message>
        <source>Have the engine import this sample, so that no chat has to wait for that.</source>
        <translation>エンジンにこのサンプルを取り込ませ、チャットが待たずに済むようにします。</translation>
    </message>
    <message>
        <source>Keep its REA running</source>
        <translation>REA を動かしたままにする</translation>
    </message>
    <message>
        <source>Stop its REA</source>
        <translation>REA を停止</translation>
    </message>
    <message>
        <source>Edits: %1</source>
        <translation>編集: %1</translation>
    </message>
    <message>
        <source>Last used: %1</source>
        <translation>最終使用: %1</translation>
    </message>
    <message>
        <source>A new chat starts on it</source>
        <translation>新しいチャットはこれで始まります</translation>
    </message>
    <message>
        <source>SHA-256: %1</source>
        <translation>SHA-256: %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>A file to analyse</source>
        <translation>解析するファイル</translation>
    </message>
    <message>
        <source>%1 wasn&apos;t analysed. %2</source>
        <translation>%1 は解析されませんでした。%2</translation>
    </message>
    <message>
        <source>The bridge isn&apos;t answering.</source>
        <translation>ブリッジが応答しません。</translation>
    </message>
    <message>
        <source>Analysing %1… A large program can take minutes.</source>
        <translation>%1 を解析しています… 大きなプログラムでは数分かかることがあります。</translation>
    </message>
</context>
<context>
    <name>ui::SamplesStep</name>
    <message>
        <source>Where are your samples?</source>
        <translation>検体はどこにありますか?</translation>
    </message>
    <message>
        <source>The case %1 was added.</source>
        <translation>ケース %1 を追加しました。</translation>
    </message>
    <message>
        <source>In a case, analysis outlives the chat, and each tool call is recorded with its arguments and its reply. REA may read the case&apos;s folder. Leave this empty to go on without one.</source>
        <translation>ケースでは解析がチャットの終了後も残り、各ツール呼び出しが引数と応答とともに記録されます。REA はケースのフォルダーを読み取れます。ケースなしで続けるには空のままにしてください。</translation>
    </message>
    <message>
        <source>Each folder in it is a case of its own</source>
        <translation>中の各フォルダーを別々のケースにする</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>フォルダー</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>参照…</translation>
    </message>
    <message>
        <source>All of it is one case</source>
        <translation>全体を 1 つのケースにする</translation>
    </message>
    <message>
        <source>Agents that work in this folder join that case, and so do chat programs.</source>
        <translation>このフォルダーで作業するエージェントと、チャットプログラムがそのケースに参加します。</translation>
    </message>
    <message>
        <source>Each folder in %1 becomes a case when it is first used.</source>
        <translation>%1 内の各フォルダーは、初めて使われたときにケースになります。</translation>
    </message>
    <message>
        <source>Choose this if you keep a folder for each customer or job. It becomes a case when a chat first works there, or opens a sample there. A sample that lies beside those folders belongs to no case.</source>
        <translation>顧客や案件ごとにフォルダーを分けている場合に選びます。チャットがそこで初めて作業するか、そこの検体を開くと、ケースになります。それらのフォルダーの外に置かれた検体は、どのケースにも属しません。</translation>
    </message>
    <message>
        <source>Choose one of the two.</source>
        <translation>どちらかを選んでください。</translation>
    </message>
</context>
<context>
    <name>ui::SearchPanel</name>
    <message>
        <source>Search results, Evidence and findings</source>
        <translation>結果、Evidence、所見を検索</translation>
    </message>
    <message>
        <source>Hits</source>
        <translation>ヒット</translation>
    </message>
    <message>
        <source>Where to search</source>
        <translation>検索範囲</translation>
    </message>
    <message>
        <source>In this case</source>
        <translation>このケース</translation>
    </message>
    <message>
        <source>In all cases</source>
        <translation>すべてのケース</translation>
    </message>
    <message>
        <source>The newest %1 hits</source>
        <translation>最新の %1 件</translation>
    </message>
    <message>
        <source>Hits: %1</source>
        <translation>ヒット: %1</translation>
    </message>
    <message>
        <source>Type three characters or more: a string, a function&apos;s name, an address.</source>
        <translation>3 文字以上入力してください。文字列、関数名、アドレスなどです。</translation>
    </message>
    <message>
        <source>Nothing was found.</source>
        <translation>何も見つかりませんでした。</translation>
    </message>
</context>
<context>
    <name>ui::SessionActions</name>
    <message>
        <source>&amp;Inspect…</source>
        <translation>調査(&amp;I)…</translation>
    </message>
    <message>
        <source>Save E&amp;vidence…</source>
        <translation>Evidence を保存(&amp;V)…</translation>
    </message>
    <message>
        <source>&amp;Cancel call</source>
        <translation>呼び出しを中止(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Keep alive</source>
        <translation>維持する(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>一時停止(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Restart</source>
        <translation>再起動(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Make this folder a case…</source>
        <translation>このフォルダーをケースにする(&amp;M)…</translation>
    </message>
    <message>
        <source>Copy its i&amp;d</source>
        <translation>ID をコピー(&amp;D)</translation>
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
        <source>Ask REA for its target, providers and tools.</source>
        <translation>ターゲット、プロバイダー、ツールを REA に問い合わせます。</translation>
    </message>
    <message>
        <source>Write what REA has found in this session into a file.</source>
        <translation>このセッションで REA が見つけた内容をファイルに書き出します。</translation>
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
        <source>Hold this session&apos;s new tool calls. A call that is running goes on.</source>
        <translation>このセッションの新しいツール呼び出しを保留します。実行中の呼び出しは続行されます。</translation>
    </message>
    <message>
        <source>Give this client a fresh REA. Only for stdio sessions.</source>
        <translation>このクライアントの REA を新しくします。stdio セッション専用です。</translation>
    </message>
    <message>
        <source>Commands such as &quot;rea-bridge inspect&quot; take this id.</source>
        <translation>「rea-bridge inspect」などのコマンドはこの ID を受け取ります。</translation>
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
        <source>Resume</source>
        <translation>再開</translation>
    </message>
    <message>
        <source>Review its call…</source>
        <translation>この呼び出しを確認…</translation>
    </message>
    <message>
        <source>Stop its RE&amp;A</source>
        <translation>REA を停止(&amp;A)</translation>
    </message>
    <message>
        <source>Free this REA&apos;s memory. Its chats stay, and get a new one when they need it.</source>
        <translation>この REA のメモリを解放します。チャットはそのまま残り、必要になると新しい REA を受け取ります。</translation>
    </message>
</context>
<context>
    <name>ui::SessionFacts</name>
    <message>
        <source>Session</source>
        <translation>セッション</translation>
    </message>
    <message>
        <source>Case</source>
        <translation>ケース</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>フォルダー</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>ターゲット</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>時刻</translation>
    </message>
    <message>
        <source>REA starts when this client needs it</source>
        <translation>このクライアントが必要としたときに REA が起動します</translation>
    </message>
    <message>
        <source>Process %1</source>
        <translation>プロセス %1</translation>
    </message>
    <message>
        <source>Waits for the case&apos;s next client</source>
        <translation>ケースの次のクライアントを待機中</translation>
    </message>
    <message>
        <source>Started at %1</source>
        <translation>%1 に開始</translation>
    </message>
    <message>
        <source>Ended at %1: %2</source>
        <translation>%1 に終了: %2</translation>
    </message>
    <message>
        <source>Kept alive, so it never times out</source>
        <translation>維持中のためタイムアウトしません</translation>
    </message>
    <message>
        <source>Times out in %1 if it stays unused</source>
        <translation>使われなければ %1後にタイムアウト</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 分</translation>
    </message>
</context>
<context>
    <name>ui::SessionModel</name>
    <message>
        <source>%1, and %2 more</source>
        <translation>%1、ほか %2 件</translation>
    </message>
    <message>
        <source>Kept alive</source>
        <translation>維持中</translation>
    </message>
    <message>
        <source>Times out in %1</source>
        <translation>%1後にタイムアウト</translation>
    </message>
    <message>
        <source>Live</source>
        <translation>稼働中</translation>
    </message>
    <message>
        <source>Parked for the next client</source>
        <translation>次のクライアント用に保留中</translation>
    </message>
    <message>
        <source>Ended</source>
        <translation>終了</translation>
    </message>
    <message>
        <source>Shared REA %1</source>
        <translation>共有 REA %1</translation>
    </message>
    <message>
        <source>Connected, with no REA</source>
        <translation>接続済み (REA なし)</translation>
    </message>
</context>
<context>
    <name>ui::SessionPane</name>
    <message>
        <source>Calls</source>
        <translation>呼び出し</translation>
    </message>
    <message>
        <source>Processes</source>
        <translation>プロセス</translation>
    </message>
    <message>
        <source>About this session</source>
        <translation>このセッションの詳細</translation>
    </message>
    <message>
        <source>Notes (%1)</source>
        <translation>注意 (%1)</translation>
    </message>
    <message>
        <source>REA&apos;s log</source>
        <translation>REA のログ</translation>
    </message>
    <message>
        <source>REA has logged nothing.</source>
        <translation>REA はログを出力していません。</translation>
    </message>
    <message>
        <source>More</source>
        <translation>その他</translation>
    </message>
</context>
<context>
    <name>ui::SessionsPage</name>
    <message>
        <source>Sessions</source>
        <translation>セッション</translation>
    </message>
    <message>
        <source>No sessions yet</source>
        <translation>セッションはまだありません</translation>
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
        <source>Connect a client…</source>
        <translation>クライアントを接続…</translation>
    </message>
    <message>
        <source>A session appears here when an MCP client connects.</source>
        <translation>MCP クライアントが接続すると、ここにセッションが表示されます。</translation>
    </message>
    <message>
        <source>Read &quot;Your first case&quot;</source>
        <translation>「最初のケース」を読む</translation>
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
    <message>
        <source>In seconds, it must be %1.</source>
        <translation>秒数で%1でなければなりません。</translation>
    </message>
</context>
<context>
    <name>ui::SettingsForm</name>
    <message>
        <source>&amp;Revert</source>
        <translation>元に戻す(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Apply</source>
        <translation>適用(&amp;A)</translation>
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
    <name>ui::SettingsPage</name>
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
        <source>Downloads</source>
        <translation>ダウンロード</translation>
    </message>
    <message>
        <source>Log and journal</source>
        <translation>ログとジャーナル</translation>
    </message>
    <message>
        <source>Sandbox and memory (a case may have its own)</source>
        <translation>サンドボックスとメモリ（ケースごとにも設定できます）</translation>
    </message>
    <message>
        <source>Sections</source>
        <translation>セクション</translation>
    </message>
    <message>
        <source>General</source>
        <translation>一般</translation>
    </message>
    <message>
        <source>Colours, login, log</source>
        <translation>配色、ログイン、ログ</translation>
    </message>
    <message>
        <source>How many, and how long</source>
        <translation>数と時間</translation>
    </message>
    <message>
        <source>Guard</source>
        <translation>ガード</translation>
    </message>
    <message>
        <source>Rules and sandbox</source>
        <translation>ルールとサンドボックス</translation>
    </message>
    <message>
        <source>REA and tools</source>
        <translation>REA とツール</translation>
    </message>
    <message>
        <source>Program and downloads</source>
        <translation>プログラムと入手先</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>変数</translation>
    </message>
    <message>
        <source>REA&apos;s environment</source>
        <translation>REA の環境</translation>
    </message>
    <message>
        <source>REA&apos;s permissions</source>
        <translation>REA の権限</translation>
    </message>
    <message>
        <source>Ceilings and grants</source>
        <translation>上限と許可</translation>
    </message>
    <message>
        <source>HTTP clients</source>
        <translation>HTTP クライアント</translation>
    </message>
    <message>
        <source>URL and token</source>
        <translation>URL とトークン</translation>
    </message>
    <message>
        <source>Rules (a case may have its own)</source>
        <translation>ルール (ケースごとにも設定可能)</translation>
    </message>
    <message>
        <source>Install or update REA, Node.js and Ghidra…</source>
        <translation>REA、Node.js、Ghidra をインストールまたは更新…</translation>
    </message>
    <message>
        <source>Only clients that connect by HTTP need these. Most clients use the connector, which needs neither a URL nor a token.</source>
        <translation>これらが必要なのは HTTP で接続するクライアントだけです。ほとんどのクライアントはコネクターを使うため、URL もトークンも不要です。</translation>
    </message>
    <message>
        <source>What a client needs</source>
        <translation>クライアントに必要なもの</translation>
    </message>
    <message>
        <source>Changes not applied</source>
        <translation>未適用の変更あり</translation>
    </message>
    <message>
        <source>List the folders like this: %1</source>
        <translation>フォルダーは次のように指定します: %1</translation>
    </message>
    <message>
        <source>Cases</source>
        <translation>ケース</translation>
    </message>
</context>
<context>
    <name>ui::SetupWizard</name>
    <message>
        <source>Set-up, step %1 of %2</source>
        <translation>セットアップ（%1/%2）</translation>
    </message>
    <message>
        <source>Skip set-up</source>
        <translation>スキップ</translation>
    </message>
    <message>
        <source>Start at login</source>
        <translation>ログイン時に起動する</translation>
    </message>
    <message>
        <source>A connected client starts the bridge when it needs it. If it starts with your desktop, it is ready sooner, and there for HTTP clients too.</source>
        <translation>接続済みのクライアントは必要なときにブリッジを起動します。デスクトップと同時に起動すれば、早く使えて、HTTP クライアントからも接続できます。</translation>
    </message>
</context>
<context>
    <name>ui::Status</name>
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
    <message>
        <source>A call waits for your approval</source>
        <translation>承認待ちの呼び出しがあります</translation>
    </message>
    <message>
        <source>%1 calls wait for your approval</source>
        <translation>承認待ちの呼び出しが %1 件あります</translation>
    </message>
    <message>
        <source>All sessions are paused</source>
        <translation>すべてのセッションが一時停止中です</translation>
    </message>
    <message>
        <source>REAs running: %1 of %2</source>
        <translation>実行中の REA: %1 / %2</translation>
    </message>
    <message>
        <source>Chat programs use the case %1</source>
        <translation>チャットアプリはケース %1 を使用</translation>
    </message>
    <message>
        <source>REAs running: %1</source>
        <translation>実行中の REA: %1</translation>
    </message>
</context>
<context>
    <name>ui::StatusHeader</name>
    <message>
        <source>See what is wrong</source>
        <translation>問題を確認</translation>
    </message>
    <message>
        <source>A session needs you</source>
        <translation>対応が必要なセッション</translation>
    </message>
    <message>
        <source>Show the lost session</source>
        <translation>失われたセッションを表示</translation>
    </message>
</context>
<context>
    <name>ui::TestStep</name>
    <message>
        <source>Connection test</source>
        <translation>接続テスト</translation>
    </message>
    <message>
        <source>This starts a real session, the way your clients will.</source>
        <translation>クライアントと同じ方法で、実際のセッションを開始します。</translation>
    </message>
    <message>
        <source>Test again</source>
        <translation>再テスト</translation>
    </message>
    <message>
        <source>Decompiled code</source>
        <translation>デコンパイルされたコード</translation>
    </message>
    <message>
        <source>Connection</source>
        <translation>接続</translation>
    </message>
    <message>
        <source>Waiting for REA to start…</source>
        <translation>REA の起動を待っています…</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>次の手順</translation>
    </message>
    <message>
        <source>Go back to the first page, which shows what REA lacks. Or finish now, and come back with Set up in the Bridge menu.</source>
        <translation>REA に不足しているものは最初のページに表示されます。今は終了して、後で「ブリッジ」メニューの「セットアップ」から再開することもできます。</translation>
    </message>
    <message>
        <source>Decompiler</source>
        <translation>デコンパイラー</translation>
    </message>
    <message>
        <source>Go back to the first page, which shows what the engine lacks.</source>
        <translation>最初のページに戻ると、エンジンに足りないものが表示されます。</translation>
    </message>
    <message>
        <source>It has decompiled the function below, from %1.</source>
        <translation>%1 から下の関数をデコンパイルしました。</translation>
    </message>
    <message>
        <source>Looking…</source>
        <translation>検索中…</translation>
    </message>
    <message>
        <source>The first page can install Ghidra.</source>
        <translation>最初のページで Ghidra をインストールできます。</translation>
    </message>
    <message>
        <source>Analysing a small, harmless program. This may take a minute, and you needn&apos;t wait.</source>
        <translation>小さな無害のプログラムを解析しています。1 分ほどかかることがありますが、待つ必要はありません。</translation>
    </message>
    <message>
        <source>No client is connected yet. The Clients page has an entry for any of them.</source>
        <translation>まだクライアントが接続されていません。「クライアント」ページにどのクライアント用のエントリーもあります。</translation>
    </message>
    <message>
        <source>Restart %1, and ask for a binary to be analysed. The session appears in this window and in the tray.</source>
        <translation>%1 を再起動し、バイナリの解析を依頼してください。セッションはこのウィンドウとトレイに表示されます。</translation>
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
</context>
<context>
    <name>ui::ToolCallDialog</name>
    <message>
        <source>Call</source>
        <translation>呼び出す</translation>
    </message>
    <message>
        <source>Call a tool in %1</source>
        <translation>%1 でツールを呼び出す</translation>
    </message>
    <message>
        <source>Tool</source>
        <translation>ツール</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>The bridge isn&apos;t answering.</source>
        <translation>ブリッジが応答しません。</translation>
    </message>
    <message>
        <source>Waiting for REA…</source>
        <translation>REA を待っています…</translation>
    </message>
    <message>
        <source>The tool reported an error.</source>
        <translation>ツールがエラーを報告しました。</translation>
    </message>
    <message>
        <source>Done.</source>
        <translation>完了しました。</translation>
    </message>
    <message>
        <source>Asking REA for its tools…</source>
        <translation>REA にツールを問い合わせています…</translation>
    </message>
    <message>
        <source>Sample</source>
        <translation>サンプル</translation>
    </message>
    <message>
        <source>The one that a new chat starts on</source>
        <translation>新しいチャットが始めるもの</translation>
    </message>
    <message>
        <source>Type a part of its name</source>
        <translation>名前の一部を入力</translation>
    </message>
    <message>
        <source>Tools: %1</source>
        <translation>ツール: %1</translation>
    </message>
    <message>
        <source>Choose a tool.</source>
        <translation>ツールを選んでください。</translation>
    </message>
</context>
<context>
    <name>ui::ToolExtras</name>
    <message>
        <source>Install REA&apos;s skill</source>
        <translation>REA のスキルをインストール</translation>
    </message>
    <message>
        <source>Check for a newer REA</source>
        <translation>新しい REA を確認</translation>
    </message>
    <message>
        <source>Use a Ghidra that I have…</source>
        <translation>手持ちの Ghidra を使う…</translation>
    </message>
    <message>
        <source>Ghidra&apos;s folder</source>
        <translation>Ghidra のフォルダー</translation>
    </message>
    <message>
        <source>Install Ghidra from its archive…</source>
        <translation>アーカイブから Ghidra をインストール…</translation>
    </message>
    <message>
        <source>Ghidra&apos;s archive</source>
        <translation>Ghidra のアーカイブ</translation>
    </message>
    <message>
        <source>More</source>
        <translation>その他</translation>
    </message>
    <message>
        <source>It teaches your agents how to use REA&apos;s tools.</source>
        <translation>エージェントに REA のツールの使い方を教えます。</translation>
    </message>
    <message>
        <source>Put back REA %1</source>
        <translation>REA %1 に戻す</translation>
    </message>
    <message>
        <source>Asking npm…</source>
        <translation>npm に問い合わせています…</translation>
    </message>
    <message>
        <source>Install it</source>
        <translation>インストールする</translation>
    </message>
    <message>
        <source>REA %1 is back, for new sessions.</source>
        <translation>新しいセッションは再び REA %1 を使います。</translation>
    </message>
    <message>
        <source>Asking REA whether it takes this Ghidra…</source>
        <translation>この Ghidra が使えるか REA に問い合わせています…</translation>
    </message>
    <message>
        <source>REA now uses the Ghidra in %1.</source>
        <translation>REA は %1 の Ghidra を使うようになりました。</translation>
    </message>
    <message>
        <source>Installing REA&apos;s skill…</source>
        <translation>REA のスキルをインストールしています…</translation>
    </message>
    <message>
        <source>REA&apos;s skill is installed.</source>
        <translation>REA のスキルをインストールしました。</translation>
    </message>
</context>
<context>
    <name>ui::ToolUseModel</name>
    <message>
        <source>What has been done, with its latest call</source>
        <translation>行われたことと、その最新の呼び出し</translation>
    </message>
    <message>
        <source>Calls</source>
        <translation>呼び出し</translation>
    </message>
    <message>
        <source>Last called</source>
        <translation>最終呼び出し</translation>
    </message>
</context>
<context>
    <name>ui::ToolsStep</name>
    <message>
        <source>Welcome to REA Bridge</source>
        <translation>REA Bridge へようこそ</translation>
    </message>
    <message>
        <source>It gives each of your MCP clients a REA of its own. First, what REA needs. Nothing is downloaded unless you ask.</source>
        <translation>MCP クライアントごとに専用の REA を用意します。まず REA に必要なものを確認します。指示がない限り、何もダウンロードしません。</translation>
    </message>
    <message>
        <source>Install REA</source>
        <translation>REA をインストール</translation>
    </message>
    <message>
        <source>The latest from npm, or name a version or tarball</source>
        <translation>npm の最新版。バージョンや tarball も指定できます</translation>
    </message>
    <message>
        <source>Which REA</source>
        <translation>インストールする REA</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>進行状況</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Looking…</source>
        <translation>検索中…</translation>
    </message>
    <message>
        <source>Not found.</source>
        <translation>見つかりません。</translation>
    </message>
    <message>
        <source>Install it below, into the bridge&apos;s own folder.</source>
        <translation>下のボタンで、ブリッジ専用のフォルダーにインストールできます。</translation>
    </message>
    <message>
        <source>Install what is missing…</source>
        <translation>不足しているものをインストール…</translation>
    </message>
    <message>
        <source>With Ghidra and its JDK</source>
        <translation>Ghidra とその JDK も含める</translation>
    </message>
    <message>
        <source>REA needs Node.js %1.</source>
        <translation>REA には Node.js %1 が必要です。</translation>
    </message>
    <message>
        <source>Download this into %1?</source>
        <translation>これを %1 にダウンロードしますか？</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>ダウンロード</translation>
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
        <source>&amp;Show</source>
        <translation>表示(&amp;S)</translation>
    </message>
    <message>
        <source>Case for chat programs: %1</source>
        <translation>チャットアプリのケース: %1</translation>
    </message>
    <message>
        <source>None</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Connected, with no REA: %1</source>
        <translation>接続済み (REA なし): %1</translation>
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
<context>
    <name>ui::VariableEditor</name>
    <message>
        <source>Unset</source>
        <translation>設定解除</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>参照…</translation>
    </message>
    <message>
        <source>Add folder…</source>
        <translation>フォルダーを追加…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>REA won&apos;t accept this value.</source>
        <translation>REA はこの値を受け付けません。</translation>
    </message>
    <message>
        <source>Proposed, and not yet applied.</source>
        <translation>提案された値です。まだ適用されていません。</translation>
    </message>
    <message>
        <source>All, or such as %1</source>
        <translation>すべて、または %1 など</translation>
    </message>
    <message>
        <source>Inherited, and not set here.</source>
        <translation>継承された値で、ここでは未設定です。</translation>
    </message>
</context>
<context>
    <name>ui::VariablesPanel</name>
    <message>
        <source>&amp;Revert</source>
        <translation>元に戻す(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Apply</source>
        <translation>適用(&amp;A)</translation>
    </message>
    <message>
        <source>Every REA that the bridge starts gets these variables. A case&apos;s own variables win over them.</source>
        <translation>ブリッジが起動するすべての REA にこれらの変数が渡されます。ケース固有の変数が優先されます。</translation>
    </message>
    <message>
        <source>Only the REAs of this case get these variables. They win over those in Settings.</source>
        <translation>これらの変数はこのケースの REA にのみ渡され、「設定」の変数より優先されます。</translation>
    </message>
    <message>
        <source>Other variables</source>
        <translation>その他の変数</translation>
    </message>
    <message>
        <source>A variable&apos;s name</source>
        <translation>変数名</translation>
    </message>
    <message>
        <source>Add variable</source>
        <translation>変数を追加</translation>
    </message>
    <message>
        <source>The change marked below would allow it, for every client. Apply it only if you asked for this.</source>
        <translation>下に示す変更で、すべてのクライアントに許可されます。ご自身が求めた操作の場合にだけ適用してください。</translation>
    </message>
    <message>
        <source>The change marked below would allow it, in this case alone. Apply it only if you asked for this.</source>
        <translation>下で印を付けた変更により、このケースに限って許可されます。ご自身が依頼した場合にのみ適用してください。</translation>
    </message>
    <message>
        <source>Your edits below would allow it already, once you apply them.</source>
        <translation>下の編集内容を適用すれば許可されます。</translation>
    </message>
    <message>
        <source>There is no change to propose. %1</source>
        <translation>提案できる変更はありません。%1</translation>
    </message>
    <message>
        <source>Changes reach new sessions only.</source>
        <translation>変更は新しいセッションにのみ反映されます。</translation>
    </message>
    <message>
        <source>To be changed: %1</source>
        <translation>変更対象: %1</translation>
    </message>
    <message>
        <source>Applied.</source>
        <translation>適用しました。</translation>
    </message>
    <message>
        <source>Applied. Sessions that are live need a restart, and are marked so.</source>
        <translation>適用しました。実行中のセッションは再起動が必要で、その印が付いています。</translation>
    </message>
</context>
</TS>
