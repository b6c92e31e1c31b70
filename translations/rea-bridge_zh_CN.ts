<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>app::ArchiveInstaller</name>
    <message>
        <source>Give either a file or a URL.</source>
        <translation>请只指定文件或 URL 之一。</translation>
    </message>
    <message>
        <source>There is no file %1.</source>
        <translation>文件 %1 不存在。</translation>
    </message>
    <message>
        <source>The URL must start with https:// or http://.</source>
        <translation>URL 必须以 https:// 或 http:// 开头。</translation>
    </message>
    <message>
        <source>Another version needs its URL or file, and its SHA-256 as 64 hexadecimal digits.</source>
        <translation>其他版本需要提供其 URL 或文件，以及 64 位十六进制的 SHA-256。</translation>
    </message>
    <message>
        <source>Checking what REA needs</source>
        <translation>检查 REA 的需求</translation>
    </message>
    <message>
        <source>Looking up %1</source>
        <translation>正在查询 %1</translation>
    </message>
    <message>
        <source>Verifying the archive</source>
        <translation>校验压缩包</translation>
    </message>
    <message>
        <source>Downloading %1</source>
        <translation>正在下载 %1</translation>
    </message>
    <message>
        <source>The archive&apos;s SHA-256 is %1, not %2, so it wasn&apos;t unpacked.</source>
        <translation>压缩包的 SHA-256 是 %1 而非 %2，因此未解压。</translation>
    </message>
    <message>
        <source>%1 couldn&apos;t be had: %2</source>
        <translation>无法获取 %1：%2</translation>
    </message>
    <message>
        <source>Unpacking %1</source>
        <translation>正在解压 %1</translation>
    </message>
    <message>
        <source>The %1 that you have works, so it stays.</source>
        <translation>您现有的 %1 可以使用，因此保持不变。</translation>
    </message>
    <message>
        <source>REA goes on using your own %1. To use this copy, set %2 to %3.</source>
        <translation>REA 继续使用您自己的 %1。要使用此副本，请将 %2 设为 %3。</translation>
    </message>
    <message>
        <source>REA can&apos;t use %1, so for REA %2 now names this copy.</source>
        <translation>REA 无法使用 %1，因此 REA 的 %2 现在指向此副本。</translation>
    </message>
</context>
<context>
    <name>app::BagText</name>
    <message>
        <source>The line is no SHA-256 of another file.</source>
        <translation>该行不是另一个文件的 SHA-256。</translation>
    </message>
    <message>
        <source>The package lacks %1.</source>
        <translation>包中缺少 %1。</translation>
    </message>
    <message>
        <source>%1 hasn&apos;t the SHA-256 that the manifest says, so it is damaged or has been changed.</source>
        <translation>%1 的 SHA-256 与清单不符，文件已损坏或被改动。</translation>
    </message>
    <message>
        <source>The package hasn&apos;t this size, so it is damaged or has been changed.</source>
        <translation>包的大小与此不符，包已损坏或被改动。</translation>
    </message>
    <message>
        <source>Can&apos;t read %1.</source>
        <translation>无法读取 %1。</translation>
    </message>
    <message>
        <source>It isn&apos;t one BagIt bag.</source>
        <translation>它不是单个 BagIt 包。</translation>
    </message>
    <message>
        <source>The manifest doesn&apos;t list %1.</source>
        <translation>清单中没有列出 %1。</translation>
    </message>
</context>
<context>
    <name>app::CaseArchive</name>
    <message>
        <source>Can&apos;t remove %1.</source>
        <translation>无法删除 %1。</translation>
    </message>
    <message>
        <source>REA is busy, and has yet to give out the Evidence of its latest calls.</source>
        <translation>REA 正忙，尚未提供最近调用的 Evidence。</translation>
    </message>
    <message>
        <source>Two REAs have each changed the unknown %1. The case goes on with the longer history, and the other is only in what Save Evidence writes. Check that unknown.</source>
        <translation>两个 REA 分别更改了未知项 %1。案件将沿用较长的历史，另一份仅包含在“保存 Evidence”写出的文件中。请检查该未知项。</translation>
    </message>
    <message>
        <source>Can&apos;t rename %1.</source>
        <translation>无法重命名 %1。</translation>
    </message>
    <message>
        <source>The file with the case&apos;s Evidence and edits was damaged, so the case has begun a new one. The damaged file is now %1.</source>
        <translation>保存案件 Evidence 和编辑的文件已损坏，案件已改用新文件。损坏的文件现为 %1。</translation>
    </message>
</context>
<context>
    <name>app::CaseEvidence</name>
    <message>
        <source>it could retain no more Evidence</source>
        <translation>它无法再保留更多 Evidence</translation>
    </message>
</context>
<context>
    <name>app::CaseFinder</name>
    <message>
        <source>This client has folders of the cases &quot;%1&quot; and &quot;%2&quot; open. Close one, or name the case with --case.</source>
        <translation>此客户端同时打开了案件“%1”和“%2”的文件夹。请关闭其中一个，或用 --case 指定案件。</translation>
    </message>
    <message>
        <source>The setting case_in_use names &quot;%1&quot;, which is no case. Choose one with: rea-bridge case use</source>
        <translation>设置 case_in_use 指定了“%1”，但没有这个案件。请用以下命令选择一个：rea-bridge case use</translation>
    </message>
</context>
<context>
    <name>app::CaseMaker</name>
    <message>
        <source>%1 can&apos;t be made a case. %2</source>
        <translation>无法将 %1 设为案件。%2</translation>
    </message>
</context>
<context>
    <name>app::CaseMatch</name>
    <message>
        <source>This is a worktree of both the cases &quot;%1&quot; and &quot;%2&quot;. Name the case with --case.</source>
        <translation>这是案件“%1”和“%2”共同的工作树。请用 --case 指定案件。</translation>
    </message>
    <message>
        <source>This worktree of the case &quot;%1&quot; has been moved. Run &quot;git worktree repair&quot; in it.</source>
        <translation>案件“%1”的这个工作树已被移动。请在其中运行“git worktree repair”。</translation>
    </message>
</context>
<context>
    <name>app::CaseOperations</name>
    <message>
        <source>A case needs a folder that exists; got &quot;%1&quot;.</source>
        <translation>案件需要一个已存在的文件夹；得到的是“%1”。</translation>
    </message>
    <message>
        <source>A case can&apos;t be in %1, because a sample or an agent could then change REA Bridge&apos;s own %2. Choose a folder that holds only your work.</source>
        <translation>案件不能位于 %1，否则样本或智能体就能修改 REA Bridge 自己的 %2。请选择只存放你的工作内容的文件夹。</translation>
    </message>
    <message>
        <source>The bridge keeps its earlier settings until this is mended: %1</source>
        <translation>在解决以下问题之前，桥接将沿用之前的设置：%1</translation>
    </message>
</context>
<context>
    <name>app::CaseReportText</name>
    <message>
        <source>The name of a report ends in .html or .md; got %1.</source>
        <translation>报告的文件名须以 .html 或 .md 结尾；给出的是 %1。</translation>
    </message>
    <message>
        <source>Writing the report…</source>
        <translation>正在写入报告…</translation>
    </message>
</context>
<context>
    <name>app::CaseRules</name>
    <message>
        <source>It loosens the global rule %1.</source>
        <translation>它会放宽全局规则 %1。</translation>
    </message>
    <message>
        <source>It loosens the global %1, if the tool is in that class.</source>
        <translation>如果该工具属于这一类，它会放宽全局规则 %1。</translation>
    </message>
    <message>
        <source>The case says ask, but only allow can loosen the global deny.</source>
        <translation>案件设置的是 ask，但只有 allow 才能放宽全局的 deny。</translation>
    </message>
    <message>
        <source>The global %1 comes first, if the tool is in that class.</source>
        <translation>如果该工具属于这一类，则以全局规则 %1 为准。</translation>
    </message>
    <message>
        <source>The case %1 loosens it with %2.</source>
        <translation>案件 %1 用 %2 放宽了它。</translation>
    </message>
    <message>
        <source>It loosens %2 in the case %1, if the tool is in that class.</source>
        <translation>如果该工具属于这一类，它会放宽案件 %1 中的 %2。</translation>
    </message>
    <message>
        <source>In the case %1, %2 comes first, if the tool is in that class.</source>
        <translation>如果该工具属于这一类，则在案件 %1 中以 %2 为准。</translation>
    </message>
    <message>
        <source>The rule %1 comes first, if the tool is in that class.</source>
        <translation>如果该工具属于这一类，则以规则 %1 为准。</translation>
    </message>
</context>
<context>
    <name>app::CaseSamples</name>
    <message>
        <source>The sample %1 can&apos;t be read.</source>
        <translation>无法读取样本 %1。</translation>
    </message>
    <message>
        <source>This chat has no sample, because the case&apos;s samples can&apos;t be read: %1</source>
        <translation>无法读取案件的样本，因此此对话没有样本：%1</translation>
    </message>
    <message>
        <source>Its SHA-256 has changed since it was opened.</source>
        <translation>自打开以来，其 SHA-256 已改变。</translation>
    </message>
</context>
<context>
    <name>app::CaseSettings</name>
    <message>
        <source>a whole number from 0 to %1</source>
        <translation>0 到 %1 之间的整数</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true 或 false</translation>
    </message>
    <message>
        <source>A case&apos;s name has up to 64 letters, digits, dots, underscores and hyphens, and starts with a letter or digit; got &quot;%1&quot;.</source>
        <translation>案件名称最多 64 个字符，可包含字母、数字、点、下划线和连字符，并以字母或数字开头；得到的是“%1”。</translation>
    </message>
    <message>
        <source>%1 must be %2; got &quot;%3&quot;.</source>
        <translation>%1 必须是%2；当前为“%3”。</translation>
    </message>
    <message>
        <source>a folder&apos;s full path</source>
        <translation>文件夹的完整路径</translation>
    </message>
    <message>
        <source>A case has no key &quot;%1&quot;. Its keys are: %2.</source>
        <translation>案件没有键“%1”。可用的键：%2。</translation>
    </message>
    <message>
        <source>There is no case &quot;%1&quot;. See: rea-bridge case list</source>
        <translation>没有名为“%1”的案件。请查看：rea-bridge case list</translation>
    </message>
    <message>
        <source>Windows can&apos;t give a folder the name &quot;%1&quot;. Choose another for the case.</source>
        <translation>Windows 无法将文件夹命名为“%1”。请为案件另选一个名称。</translation>
    </message>
    <message>
        <source>%1 is the folder of the case &quot;%2&quot; already.</source>
        <translation>%1 已是案件“%2”的文件夹。</translation>
    </message>
    <message>
        <source>The cases &quot;%1&quot; and &quot;%2&quot; have the same folder, %3. Remove one, or give it another folder.</source>
        <translation>案件“%1”和“%2”使用同一个文件夹 %3。请移除其中一个，或为它另选文件夹。</translation>
    </message>
</context>
<context>
    <name>app::CaseState</name>
    <message>
        <source>%1 was written by a later REA Bridge.</source>
        <translation>%1 是由更新版本的 REA Bridge 写入的。</translation>
    </message>
    <message>
        <source>%1 is damaged.</source>
        <translation>%1 已损坏。</translation>
    </message>
    <message>
        <source>The case&apos;s saved target can&apos;t be read: %1</source>
        <translation>无法读取案件保存的目标：%1</translation>
    </message>
</context>
<context>
    <name>app::Checkup</name>
    <message>
        <source>Host</source>
        <translation>主程序</translation>
    </message>
    <message>
        <source>It isn&apos;t running, so this is with the environment of this command.</source>
        <translation>它未在运行，因此使用的是此命令的环境。</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
</context>
<context>
    <name>app::ClientEditor</name>
    <message>
        <source>%1 is connected by HTTP, and only the connector can give a session variables of its own.</source>
        <translation>%1 通过 HTTP 连接，而只有连接器才能为会话提供其专属变量。</translation>
    </message>
</context>
<context>
    <name>app::ClientFiles</name>
    <message>
        <source>%1, %2. The file was left as it is.</source>
        <translation>%1，%2。该文件未被改动。</translation>
    </message>
</context>
<context>
    <name>app::ClientRecord</name>
    <message>
        <source>%1 is damaged. Mend it, or delete it to forget what was switched off.</source>
        <translation>%1 已损坏。请修复它，或删除它以忘记停用过的内容。</translation>
    </message>
</context>
<context>
    <name>app::ClientSetup</name>
    <message>
        <source>%1 needs the token itself, which only a running host has.</source>
        <translation>%1 需要令牌本身，而只有运行中的宿主才有令牌。</translation>
    </message>
    <message>
        <source>Not carried over: %1.</source>
        <translation>未带入：%1。</translation>
    </message>
    <message>
        <source>We know of no HTTP entry for %1, so it takes only the connector.</source>
        <translation>我们不知道 %1 的 HTTP 条目，因此它只能使用连接器。</translation>
    </message>
    <message>
        <source>The Agent Host of %1 doesn&apos;t get an entry that asks for the token. The connector works there too.</source>
        <translation>询问令牌的条目不会传给 %1 的 Agent Host。连接器在那里也能使用。</translation>
    </message>
</context>
<context>
    <name>app::ClientStatus</name>
    <message>
        <source>The entry &quot;%1&quot; in %2 starts a REA of its own. That file belongs to a project, so only you can change it.</source>
        <translation>%2 中的条目“%1”会启动自己的 REA。该文件属于某个项目，因此只能由您修改。</translation>
    </message>
    <message>
        <source>The entry &quot;%1&quot; in %2 starts a REA of its own.</source>
        <translation>%2 中的条目“%1”会启动自己的 REA。</translation>
    </message>
    <message>
        <source>The entry &quot;%1&quot; for %2 starts a REA of its own.</source>
        <translation>用于 %2 的条目“%1”会启动自己的 REA。</translation>
    </message>
    <message>
        <source>The bridge is set up only for %1.</source>
        <translation>桥接仅为 %1 设置。</translation>
    </message>
</context>
<context>
    <name>app::ConfigText</name>
    <message>
        <source>not UTF-8 text</source>
        <translation>不是 UTF-8 文本</translation>
    </message>
    <message>
        <source>%1 can&apos;t be changed safely the way it is written; edit it by hand</source>
        <translation>按当前写法无法安全地更改 %1；请手动编辑</translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
    <message>
        <source>not valid JSON</source>
        <translation>不是有效的 JSON</translation>
    </message>
    <message>
        <source>a JSON object was expected</source>
        <translation>此处应为 JSON 对象</translation>
    </message>
    <message>
        <source>an inline table can&apos;t be changed here; edit it by hand</source>
        <translation>此处无法更改内联表；请手动编辑</translation>
    </message>
</context>
<context>
    <name>app::DecompilerTrial</name>
    <message>
        <source>REA&apos;s answer holds no code.</source>
        <translation>REA 的回复中没有代码。</translation>
    </message>
    <message>
        <source>%1 can&apos;t be copied: %2</source>
        <translation>无法复制 %1：%2</translation>
    </message>
</context>
<context>
    <name>app::Download</name>
    <message>
        <source>the server has sent nothing for a minute</source>
        <translation>服务器已有一分钟未发送数据</translation>
    </message>
    <message>
        <source>it is larger than 2 GiB</source>
        <translation>它大于 2 GiB</translation>
    </message>
    <message>
        <source>can&apos;t write %1: %2</source>
        <translation>无法写入 %1：%2</translation>
    </message>
    <message>
        <source>the server answered %1 %2</source>
        <translation>服务器回复了 %1 %2</translation>
    </message>
</context>
<context>
    <name>app::EvidenceCollector</name>
    <message>
        <source>The Evidence of one or more recent calls of %1 couldn&apos;t be saved, because REA no longer gave it out. Make those calls again if you need it.</source>
        <translation>最近一次或多次 %1 调用的 Evidence 未能保存，因为 REA 已不再提供它。如有需要，请重新调用。</translation>
    </message>
    <message>
        <source>REA ended before it had exported its Evidence. The case has each record that a reply named, but may lack others.</source>
        <translation>REA 在导出 Evidence 之前已结束。回复中提到的记录都在案件中，但其他记录可能缺失。</translation>
    </message>
</context>
<context>
    <name>app::EvidenceDatabase</name>
    <message>
        <source>Can&apos;t use the case&apos;s Evidence in %1: %2</source>
        <translation>无法使用 %1 中的案件 Evidence：%2</translation>
    </message>
    <message>
        <source>The stored record %1 is damaged.</source>
        <translation>已存储的记录 %1 已损坏。</translation>
    </message>
</context>
<context>
    <name>app::EvidenceExportText</name>
    <message>
        <source>%1 exists. Name another file.</source>
        <translation>%1 已存在。请指定其他文件。</translation>
    </message>
    <message>
        <source>The case has no such Evidence.</source>
        <translation>此案件没有这样的 Evidence。</translation>
    </message>
    <message>
        <source>%1 has been written, but lacks the case&apos;s latest Evidence. %2</source>
        <translation>已写入 %1，但其中缺少案件最新的 Evidence。%2</translation>
    </message>
</context>
<context>
    <name>app::ExportText</name>
    <message>
        <source>The name of an export ends in .jsonl, .csv or .md; got %1.</source>
        <translation>导出文件的名称须以 .jsonl、.csv 或 .md 结尾；得到的是 %1。</translation>
    </message>
    <message>
        <source>Can&apos;t write %1: %2</source>
        <translation>无法写入 %1：%2</translation>
    </message>
</context>
<context>
    <name>app::FileChange</name>
    <message>
        <source>%1 changed in the meantime, so it was left alone. Try again.</source>
        <translation>%1 在此期间已被更改，因此未作改动。请重试。</translation>
    </message>
    <message>
        <source>Can&apos;t write %1: %2</source>
        <translation>无法写入 %1：%2</translation>
    </message>
    <message>
        <source>%1 has a hard link, which this change splits: the other name keeps the old text.</source>
        <translation>%1 有硬链接，此更改会将其断开：另一个名称仍保留旧内容。</translation>
    </message>
    <message>
        <source>%1 would lose its owner or group, so it was left alone.</source>
        <translation>%1 会失去其所有者或所属组，因此未作改动。</translation>
    </message>
</context>
<context>
    <name>app::FileHashes</name>
    <message>
        <source>It no longer exists.</source>
        <translation>它已不存在。</translation>
    </message>
    <message>
        <source>It is no ordinary file that can be read.</source>
        <translation>它不是可读取的普通文件。</translation>
    </message>
</context>
<context>
    <name>app::ForeignFile</name>
    <message>
        <source>REA left no ordinary file at %1.</source>
        <translation>REA 未在 %1 留下普通文件。</translation>
    </message>
</context>
<context>
    <name>app::GhidraInstaller</name>
    <message>
        <source>The archive isn&apos;t a Ghidra release: it has no %1.</source>
        <translation>该压缩包不是 Ghidra 发行版：其中没有 %1。</translation>
    </message>
    <message>
        <source>The installed REA wants Ghidra %1, and will refuse %2.</source>
        <translation>已安装的 REA 需要 Ghidra %1，会拒绝 %2。</translation>
    </message>
    <message>
        <source>Trying the new Ghidra</source>
        <translation>正在试用新的 Ghidra</translation>
    </message>
    <message>
        <source>Ghidra also needs JDK %1. To get one, run &quot;rea-bridge install jdk&quot;.</source>
        <translation>Ghidra 还需要 JDK %1。请运行 &quot;rea-bridge install jdk&quot; 获取。</translation>
    </message>
    <message>
        <source>The installed REA refuses Ghidra %1. %2</source>
        <translation>已安装的 REA 拒绝 Ghidra %1。%2</translation>
    </message>
    <message>
        <source>This archive has no decompiler for this machine; Ghidra&apos;s own guide says how to build one.</source>
        <translation>此压缩包中没有适用于本机的反编译器；Ghidra 的指南说明了如何构建。</translation>
    </message>
</context>
<context>
    <name>app::GhidraRelease</name>
    <message>
        <source>We know of no archive of Ghidra %1 that REA can use on %2 with %3. Build Ghidra as its own guide says, and set GHIDRA_INSTALL_DIR.</source>
        <translation>我们不知道有哪个 Ghidra %1 压缩包可供 REA 在 %2（%3）上使用。请按 Ghidra 的指南自行构建，并设置 GHIDRA_INSTALL_DIR。</translation>
    </message>
    <message>
        <source>We know of no archive of Ghidra %1. Install it by its URL and SHA-256.</source>
        <translation>我们不知道 Ghidra %1 的压缩包。请通过其 URL 和 SHA-256 安装。</translation>
    </message>
</context>
<context>
    <name>app::GhidraStatus</name>
    <message>
        <source>REA decides which Ghidra and JDK fit, and it can&apos;t be asked.</source>
        <translation>哪个 Ghidra 和 JDK 合适由 REA 决定，但现在无法询问 REA。</translation>
    </message>
    <message>
        <source>REA doesn&apos;t say which Ghidra it wants. Install one by its version, or by its URL and SHA-256.</source>
        <translation>REA 没有说明需要哪个 Ghidra。请通过版本号，或通过 URL 和 SHA-256 安装。</translation>
    </message>
</context>
<context>
    <name>app::GuardSettings</name>
    <message>
        <source>A rule is for one tool&apos;s name, or for the class @run, @network or @write; got &quot;%1&quot;.</source>
        <translation>规则针对一个工具名称，或 @run、@network、@write 类；收到的是“%1”。</translation>
    </message>
    <message>
        <source>A rule must say allow, ask or deny; got &quot;%1&quot;.</source>
        <translation>规则必须是 allow、ask 或 deny；收到的是“%1”。</translation>
    </message>
</context>
<context>
    <name>app::GuardText</name>
    <message>
        <source>No.</source>
        <translation>不能。</translation>
    </message>
    <message>
        <source>Only if you approve the call.</source>
        <translation>仅当您批准该调用时。</translation>
    </message>
    <message>
        <source>Only through a program that you approve.</source>
        <translation>仅能通过您批准的程序。</translation>
    </message>
    <message>
        <source>Yes.</source>
        <translation>能。</translation>
    </message>
    <message>
        <source>Yes, through a program that it runs.</source>
        <translation>能，通过它运行的程序。</translation>
    </message>
    <message>
        <source>It can write wherever you can.</source>
        <translation>您能写入的位置它都能写入。</translation>
    </message>
    <message>
        <source>Reach the network?</source>
        <translation>访问网络？</translation>
    </message>
    <message>
        <source>Run programs?</source>
        <translation>运行程序？</translation>
    </message>
    <message>
        <source>They run in the sandbox.</source>
        <translation>程序在沙箱中运行。</translation>
    </message>
    <message>
        <source>They run as you, with no sandbox.</source>
        <translation>程序以您的身份运行，没有沙箱。</translation>
    </message>
    <message>
        <source>No. The sandbox has no network.</source>
        <translation>不能。沙箱没有网络。</translation>
    </message>
    <message>
        <source>Write files?</source>
        <translation>写入文件？</translation>
    </message>
    <message>
        <source>These tools have looser rules of their own, which come first: %1.</source>
        <translation>以下工具有更宽松且优先的单独规则：%1。</translation>
    </message>
    <message>
        <source>Allow</source>
        <translation>允许</translation>
    </message>
    <message>
        <source>Ask me</source>
        <translation>询问我</translation>
    </message>
    <message>
        <source>Deny</source>
        <translation>拒绝</translation>
    </message>
    <message>
        <source>No sandbox</source>
        <translation>无沙箱</translation>
    </message>
    <message>
        <source>Sandbox with network</source>
        <translation>沙箱（有网络）</translation>
    </message>
    <message>
        <source>Sandbox with no network</source>
        <translation>沙箱（无网络）</translation>
    </message>
    <message>
        <source>Tools that run programs (%1)</source>
        <translation>运行程序的工具 (%1)</translation>
    </message>
    <message>
        <source>Tools that use the network (%1)</source>
        <translation>使用网络的工具 (%1)</translation>
    </message>
    <message>
        <source>Tools that write files (%1)</source>
        <translation>写入文件的工具 (%1)</translation>
    </message>
    <message>
        <source>It can write only in its client&apos;s folder, unless that is your home, in the folders that you have granted REA, and in its temporary folder.</source>
        <translation>它只能写入其客户端的文件夹（主目录除外）、您授予 REA 的文件夹，以及它自己的临时文件夹。</translation>
    </message>
    <message>
        <source>It can write only in %1 or a worktree of it, in the case&apos;s saved state, in the folders that you have granted REA, and in its temporary folder.</source>
        <translation>它只能写入 %1 或其工作树、案件保存的状态、您授予 REA 的文件夹，以及它自己的临时文件夹。</translation>
    </message>
    <message>
        <source>a program, or someone else&apos;s code</source>
        <translation>一个程序或他人的代码</translation>
    </message>
    <message>
        <source>It would run %1 as you, with no sandbox.</source>
        <translation>它将以你的身份运行 %1，且没有沙箱。</translation>
    </message>
    <message>
        <source>It would run %1 in the sandbox.</source>
        <translation>它将在沙箱中运行 %1。</translation>
    </message>
    <message>
        <source>The program would get these arguments: %1</source>
        <translation>程序将得到这些参数：%1</translation>
    </message>
    <message>
        <source>The sandbox would keep it from the network.</source>
        <translation>沙箱会阻止它访问网络。</translation>
    </message>
    <message>
        <source>It would connect to %1</source>
        <translation>它将连接到 %1</translation>
    </message>
    <message>
        <source>It could use the network.</source>
        <translation>它可能使用网络。</translation>
    </message>
    <message>
        <source>It would write to %1</source>
        <translation>它将写入 %1</translation>
    </message>
    <message>
        <source>It could write files.</source>
        <translation>它可能写入文件。</translation>
    </message>
</context>
<context>
    <name>app::HandoverOperations</name>
    <message>
        <source>The name %1 is taken by a removed case&apos;s work.</source>
        <translation>名称 %1 已被一个已移除案件的工作占用。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; isn&apos;t a folder.</source>
        <translation>“%1”不是文件夹。</translation>
    </message>
    <message>
        <source>Waiting for the latest results…</source>
        <translation>正在等待最新结果…</translation>
    </message>
    <message>
        <source>%1 wasn&apos;t imported: %2</source>
        <translation>%1 未导入：%2</translation>
    </message>
    <message>
        <source>The host is stopping.</source>
        <translation>宿主正在停止。</translation>
    </message>
</context>
<context>
    <name>app::HealthOperations</name>
    <message>
        <source>The bridge isn&apos;t listening. Start it first.</source>
        <translation>桥接未在监听，请先启动。</translation>
    </message>
    <message>
        <source>Connection</source>
        <translation>连接</translation>
    </message>
    <message>
        <source>Mend that, and test again. Your clients&apos; entries can stay as they are.</source>
        <translation>请解决后重新测试。客户端中的条目可以保持不变。</translation>
    </message>
    <message>
        <source>%1 %2 answered, with %3 tools.</source>
        <translation>%1 %2 已响应，共有 %3 个工具。</translation>
    </message>
</context>
<context>
    <name>app::Host</name>
    <message>
        <source>The host is stopping.</source>
        <translation>宿主正在停止。</translation>
    </message>
    <message>
        <source>%1 is missing or empty, so the bridge keeps its earlier settings. Put it back, or restart the bridge.</source>
        <translation>%1 不存在或为空，因此桥接沿用之前的设置。请恢复该文件，或重启桥接。</translation>
    </message>
    <message>
        <source>The case %1 has work that isn&apos;t saved. %2</source>
        <translation>案件 %1 有尚未保存的工作。%2</translation>
    </message>
    <message>
        <source>The latest replies aren&apos;t in the journal. %1</source>
        <translation>最新的回复未存入调用记录。%1</translation>
    </message>
</context>
<context>
    <name>app::HostChecks</name>
    <message>
        <source>Looking…</source>
        <translation>正在查找…</translation>
    </message>
    <message>
        <source>Listener</source>
        <translation>监听</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Correct the setting.</source>
        <translation>请更正该设置。</translation>
    </message>
    <message>
        <source>Choose another port or address, or stop the program that holds it.</source>
        <translation>请选择其他端口或地址，或停止占用它的程序。</translation>
    </message>
    <message>
        <source>Mend the file in an editor, and try again.</source>
        <translation>请在编辑器中修正该文件，然后重试。</translation>
    </message>
    <message>
        <source>Correct the variable and restart REA Bridge, or do without it.</source>
        <translation>请更正该变量并重启 REA Bridge，或忽略它。</translation>
    </message>
    <message>
        <source>The bridge is stopped, so no client can connect.</source>
        <translation>桥接已停止，客户端无法连接。</translation>
    </message>
    <message>
        <source>Listening at %1</source>
        <translation>正在监听 %1</translation>
    </message>
    <message>
        <source>Other machines can reach it, and its traffic isn&apos;t encrypted. Use 127.0.0.1 unless you mean that.</source>
        <translation>其他计算机可以访问，且流量未加密。若非有意如此，请使用 127.0.0.1。</translation>
    </message>
    <message>
        <source>Token</source>
        <translation>令牌</translation>
    </message>
    <message>
        <source>Slots</source>
        <translation>名额</translation>
    </message>
    <message>
        <source>%1 of %2 in use</source>
        <translation>已用 %1 个，共 %2 个</translation>
    </message>
    <message>
        <source>Another client may be refused. End a session, or allow more at once.</source>
        <translation>新的客户端可能被拒绝。请结束一个会话，或提高并发会话数。</translation>
    </message>
    <message>
        <source>Journal</source>
        <translation>调用记录</translation>
    </message>
    <message>
        <source>New calls are being recorded.</source>
        <translation>新的调用正在被记录。</translation>
    </message>
    <message>
        <source>Sessions work as usual, and their calls are recorded once this is mended.</source>
        <translation>会话照常工作，问题解决后会补记它们的调用。</translation>
    </message>
    <message>
        <source>%1; HTTP sessions outside cases have %2 of their %3</source>
        <translation>%1；案件之外的 HTTP 会话已占用 %2 个（上限 %3 个）</translation>
    </message>
    <message>
        <source>Evidence not saved</source>
        <translation>Evidence 未保存</translation>
    </message>
    <message>
        <source>The case %1 can&apos;t save its work. %2</source>
        <translation>案件 %1 无法保存其工作。%2</translation>
    </message>
    <message>
        <source>Mend that, and keep the bridge running. It tries again by itself.</source>
        <translation>请解决该问题，并让桥接保持运行。它会自动重试。</translation>
    </message>
    <message>
        <source>Stored results</source>
        <translation>已保存的结果</translation>
    </message>
    <message>
        <source>The journal and its results take more than %1 GiB.</source>
        <translation>调用记录及其结果占用超过 %1 GiB。</translation>
    </message>
    <message>
        <source>To prune it, set journal_days, which spares notes and what they cite. Or remove a finished case with: rea-bridge case remove NAME --purge</source>
        <translation>若要清理，请设置 journal_days，笔记及其引用的内容会保留。也可以用以下命令删除已完成的案件：rea-bridge case remove NAME --purge</translation>
    </message>
</context>
<context>
    <name>app::HostLock</name>
    <message>
        <source>REA Bridge is already running (pid %1). To stop it: rea-bridge stop</source>
        <translation>REA Bridge 已在运行（PID %1）。停止命令：rea-bridge stop</translation>
    </message>
    <message>
        <source>Can&apos;t create the lock file %1.</source>
        <translation>无法创建锁文件 %1。</translation>
    </message>
    <message>
        <source>REA Bridge is already running. To stop it: rea-bridge stop</source>
        <translation>REA Bridge 已在运行。停止命令：rea-bridge stop</translation>
    </message>
</context>
<context>
    <name>app::HttpProbe</name>
    <message>
        <source>REA didn&apos;t start. The ended session on the Sessions page says why.</source>
        <translation>REA 未能启动。原因见“会话”页中已结束的会话。</translation>
    </message>
    <message>
        <source>Every slot is in use. End a session, or allow more at once.</source>
        <translation>名额已满。请结束一个会话，或提高并发会话数。</translation>
    </message>
    <message>
        <source>It failed: %1</source>
        <translation>失败：%1</translation>
    </message>
</context>
<context>
    <name>app::InstallRun</name>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>%1 %2 is installed.</source>
        <translation>已安装 %1 %2。</translation>
    </message>
    <message>
        <source>%1 %2 is there and works, so it stays.</source>
        <translation>%1 %2 已存在且可用，因此保持不变。</translation>
    </message>
</context>
<context>
    <name>app::Installer</name>
    <message>
        <source>Cancelled.</source>
        <translation>已取消。</translation>
    </message>
    <message>
        <source>%1 failed: %2</source>
        <translation>%1失败：%2</translation>
    </message>
    <message>
        <source>%1 Nothing was changed.</source>
        <translation>%1 未做任何更改。</translation>
    </message>
</context>
<context>
    <name>app::IntakeText</name>
    <message>
        <source>%1 isn&apos;t a whole Evidence bundle.</source>
        <translation>%1 不是完整的 Evidence 包。</translation>
    </message>
    <message>
        <source>The Evidence in %1 couldn&apos;t be taken into the case: %2</source>
        <translation>无法将 %1 中的 Evidence 纳入案件：%2</translation>
    </message>
    <message>
        <source>The latest Evidence wasn&apos;t saved: %1</source>
        <translation>最新的 Evidence 未能保存：%1</translation>
    </message>
</context>
<context>
    <name>app::JdkInstaller</name>
    <message>
        <source>It isn&apos;t known which JDK is needed. Name one, as in &quot;rea-bridge install jdk 25&quot;.</source>
        <translation>不知道需要哪个 JDK。请指定一个，例如 &quot;rea-bridge install jdk 25&quot;。</translation>
    </message>
    <message>
        <source>We know of no JDK archive for %1.</source>
        <translation>我们不知道适用于 %1 的 JDK 压缩包。</translation>
    </message>
    <message>
        <source>%1 lists no JDK %2 for this machine.</source>
        <translation>%1 没有列出适用于本机的 JDK %2。</translation>
    </message>
    <message>
        <source>Trying the new JDK</source>
        <translation>正在试用新的 JDK</translation>
    </message>
    <message>
        <source>The archive holds no JDK that runs on this machine.</source>
        <translation>压缩包中没有能在本机运行的 JDK。</translation>
    </message>
    <message>
        <source>REA&apos;s Ghidra needs JDK %1, and this is %2.</source>
        <translation>REA 的 Ghidra 需要 JDK %1，而这是 %2。</translation>
    </message>
</context>
<context>
    <name>app::JournalBacklog</name>
    <message>
        <source>The journal was damaged. It was set aside as %1, and a new one was begun.</source>
        <translation>调用记录已损坏。它已另存为 %1，并开始了新的记录。</translation>
    </message>
    <message>
        <source>Rows that were lost: %1.</source>
        <translation>丢失的记录数：%1。</translation>
    </message>
    <message>
        <source>Replies that were lost: %1.</source>
        <translation>丢失的回复数：%1。</translation>
    </message>
</context>
<context>
    <name>app::JournalDatabase</name>
    <message>
        <source>Can&apos;t use the journal %1: %2</source>
        <translation>无法使用调用记录 %1：%2</translation>
    </message>
</context>
<context>
    <name>app::JournalFilter</name>
    <message>
        <source>A time is like 2026-03-31, 2026-03-31T14:00, 90m, 2h or 7d; got &quot;%1&quot;.</source>
        <translation>时间的写法如 2026-03-31、2026-03-31T14:00、90m、2h 或 7d；得到的是“%1”。</translation>
    </message>
    <message>
        <source>A sample is named by its SHA-256, or the start of that; got &quot;%1&quot;.</source>
        <translation>样本用其 SHA-256 或其开头部分指定；得到的是“%1”。</translation>
    </message>
    <message>
        <source>The limit must be a whole number above 0; got &quot;%1&quot;.</source>
        <translation>上限必须是大于 0 的整数；得到的是“%1”。</translation>
    </message>
    <message>
        <source>An id is a whole number above 0; got &quot;%1&quot;.</source>
        <translation>ID 是大于 0 的整数；收到的是“%1”。</translation>
    </message>
</context>
<context>
    <name>app::JournalText</name>
    <message>
        <source>REA was parked</source>
        <translation>REA 已驻留</translation>
    </message>
    <message>
        <source>REA was handed over</source>
        <translation>REA 已移交</translation>
    </message>
    <message>
        <source>The parked REA was stopped</source>
        <translation>驻留的 REA 已停止</translation>
    </message>
    <message>
        <source>The saved state was restored</source>
        <translation>已恢复保存的状态</translation>
    </message>
    <message>
        <source>The restore was incomplete</source>
        <translation>恢复不完整</translation>
    </message>
    <message>
        <source>The Evidence wasn&apos;t saved</source>
        <translation>Evidence 未能保存</translation>
    </message>
    <message>
        <source>Variables were changed</source>
        <translation>变量已更改</translation>
    </message>
    <message>
        <source>The case was reset</source>
        <translation>案件已重置</translation>
    </message>
    <message>
        <source>A session ended</source>
        <translation>会话已结束</translation>
    </message>
    <message>
        <source>Interrupted</source>
        <translation>已中断</translation>
    </message>
    <message>
        <source>The arguments were too long to keep whole.</source>
        <translation>参数过长，未能完整保存。</translation>
    </message>
    <message>
        <source>Target: %1</source>
        <translation>目标：%1</translation>
    </message>
    <message>
        <source>SHA-256: %1</source>
        <translation>SHA-256：%1</translation>
    </message>
    <message>
        <source>Evidence: %1</source>
        <translation>Evidence：%1</translation>
    </message>
    <message>
        <source>Reply: %1</source>
        <translation>回复：%1</translation>
    </message>
    <message>
        <source>Session: %1</source>
        <translation>会话：%1</translation>
    </message>
    <message>
        <source>Rules were changed</source>
        <translation>规则已更改</translation>
    </message>
    <message>
        <source>The guard&apos;s settings were changed</source>
        <translation>防护设置已更改</translation>
    </message>
    <message>
        <source>A rule denied a call</source>
        <translation>规则拒绝了一次调用</translation>
    </message>
    <message>
        <source>You were asked about a call</source>
        <translation>已就一次调用询问您</translation>
    </message>
    <message>
        <source>You approved a call</source>
        <translation>您批准了一次调用</translation>
    </message>
    <message>
        <source>You approved a tool for the session</source>
        <translation>您为该会话批准了一个工具</translation>
    </message>
    <message>
        <source>You refused a call</source>
        <translation>您驳回了一次调用</translation>
    </message>
    <message>
        <source>A call wasn&apos;t approved in time</source>
        <translation>一次调用未及时获得批准</translation>
    </message>
    <message>
        <source>The session was paused</source>
        <translation>会话已暂停</translation>
    </message>
    <message>
        <source>The session was resumed</source>
        <translation>会话已恢复</translation>
    </message>
    <message>
        <source>The session made very many calls</source>
        <translation>会话发起了大量调用</translation>
    </message>
    <message>
        <source>The memory limit was near</source>
        <translation>已接近内存上限</translation>
    </message>
    <message>
        <source>The memory limit was passed</source>
        <translation>已超出内存上限</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>A held call&apos;s client left</source>
        <translation>被搁置调用的客户端已离开</translation>
    </message>
    <message>
        <source>Time: %1</source>
        <translation>时间：%1</translation>
    </message>
    <message>
        <source>Error code: %1</source>
        <translation>错误代码：%1</translation>
    </message>
    <message>
        <source>REA was replaced</source>
        <translation>REA 已被替换</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>笔记</translation>
    </message>
    <message>
        <source>A note was changed</source>
        <translation>笔记已修改</translation>
    </message>
    <message>
        <source>A note was removed</source>
        <translation>笔记已删除</translation>
    </message>
    <message>
        <source>Evidence was added</source>
        <translation>已添加 Evidence</translation>
    </message>
    <message>
        <source>A call was outside REA&apos;s permissions</source>
        <translation>一次调用超出了 REA 的权限</translation>
    </message>
    <message>
        <source>The case was imported</source>
        <translation>案件已导入</translation>
    </message>
    <message>
        <source>You accepted the imported edits</source>
        <translation>你接受了导入的编辑</translation>
    </message>
    <message>
        <source>The package&apos;s sender</source>
        <translation>包的发送者</translation>
    </message>
    <message>
        <source>You</source>
        <translation>你</translation>
    </message>
    <message>
        <source>%1 (imported)</source>
        <translation>%1（导入）</translation>
    </message>
    <message>
        <source>Imported: %1</source>
        <translation>导入时间：%1</translation>
    </message>
</context>
<context>
    <name>app::LastSave</name>
    <message>
        <source>REA didn&apos;t answer, so its Evidence wasn&apos;t saved.</source>
        <translation>REA 没有响应，因此未保存其 Evidence。</translation>
    </message>
    <message>
        <source>Its Evidence is in %1</source>
        <translation>其 Evidence 位于 %1</translation>
    </message>
    <message>
        <source>Its Evidence wasn&apos;t saved: %1</source>
        <translation>未保存其 Evidence：%1</translation>
    </message>
</context>
<context>
    <name>app::LineFile</name>
    <message>
        <source>It lacks the file %1.</source>
        <translation>缺少文件 %1。</translation>
    </message>
    <message>
        <source>The line is too long.</source>
        <translation>该行过长。</translation>
    </message>
    <message>
        <source>The line is no JSON object.</source>
        <translation>该行不是 JSON 对象。</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1，第 %2 行：%3</translation>
    </message>
</context>
<context>
    <name>app::LossNotes</name>
    <message>
        <source>The bridge ended before it had saved all of this case&apos;s work, so the results of the last calls may be missing. Make those calls again if you need them.</source>
        <translation>桥接在保存完此案件的全部工作之前已结束，因此最后几次调用的结果可能缺失。如有需要，请重新调用。</translation>
    </message>
</context>
<context>
    <name>app::McpProbe</name>
    <message>
        <source>It didn&apos;t answer within %1 s.</source>
        <translation>它未在 %1 秒内响应。</translation>
    </message>
</context>
<context>
    <name>app::MemoryLimiter</name>
    <message>
        <source>REA and its engines use %1 MiB, and the limit is %2 MiB.</source>
        <translation>REA 及其引擎使用了 %1 MiB，上限为 %2 MiB。</translation>
    </message>
    <message>
        <source>Over its memory limit: %1</source>
        <translation>超出内存上限：%1</translation>
    </message>
</context>
<context>
    <name>app::MissingTools</name>
    <message>
        <source>%1: about %2 MB</source>
        <translation>%1：约 %2 MB</translation>
    </message>
    <message>
        <source>%1: about %2 MB, unless REA finds one that works</source>
        <translation>%1：约 %2 MB，除非 REA 找到可用的</translation>
    </message>
    <message>
        <source>In all: about %1 MB</source>
        <translation>总计：约 %1 MB</translation>
    </message>
    <message>
        <source>Optional. REA needs it, or another engine, to analyse native code.</source>
        <translation>可选。REA 需要它或其他引擎来分析原生代码。</translation>
    </message>
    <message>
        <source>Version %1, which this REA takes.</source>
        <translation>版本 %1，此 REA 可以使用。</translation>
    </message>
    <message>
        <source>Version %1 fits this REA.</source>
        <translation>版本 %1 适合此 REA。</translation>
    </message>
    <message>
        <source>This REA refuses your version %1.</source>
        <translation>此 REA 拒绝您的版本 %1。</translation>
    </message>
    <message>
        <source>Only Ghidra needs it.</source>
        <translation>只有 Ghidra 需要它。</translation>
    </message>
    <message>
        <source>Version %1, which Ghidra takes.</source>
        <translation>版本 %1，Ghidra 可以使用。</translation>
    </message>
    <message>
        <source>None was found.</source>
        <translation>未找到。</translation>
    </message>
    <message>
        <source>The one found is %1.</source>
        <translation>找到的是 %1。</translation>
    </message>
    <message>
        <source>Ghidra needs JDK %1.</source>
        <translation>Ghidra 需要 JDK %1。</translation>
    </message>
</context>
<context>
    <name>app::NodeInstaller</name>
    <message>
        <source>%1 isn&apos;t named as Node.js names its archives, so its SHA-256 can&apos;t be looked up. Give it with --sha256.</source>
        <translation>%1 的名称不符合 Node.js 压缩包的命名，因此无法查询其 SHA-256。请用 --sha256 指定。</translation>
    </message>
    <message>
        <source>%1 lists no Node.js %2.</source>
        <translation>%1 没有列出 Node.js %2。</translation>
    </message>
    <message>
        <source>Node.js publishes no archive %1.</source>
        <translation>Node.js 没有发布压缩包 %1。</translation>
    </message>
    <message>
        <source>Trying the new Node.js</source>
        <translation>正在试用新的 Node.js</translation>
    </message>
    <message>
        <source>The archive holds no Node.js that runs on this machine.</source>
        <translation>压缩包中没有能在本机运行的 Node.js。</translation>
    </message>
    <message>
        <source>REA needs Node.js %1, and this is %2.</source>
        <translation>REA 需要 Node.js %1，而这是 %2。</translation>
    </message>
    <message>
        <source>Node.js %1 runs only an older REA. The latest needs %2.</source>
        <translation>Node.js %1 只能运行较旧的 REA。最新版需要 %2。</translation>
    </message>
    <message>
        <source>That Node.js doesn&apos;t run on this machine: %1</source>
        <translation>该 Node.js 无法在本机运行：%1</translation>
    </message>
    <message>
        <source>Node.js %1 doesn&apos;t run on this machine, so an older one is taken: %2</source>
        <translation>Node.js %1 无法在本机运行，因此改用较旧的版本：%2</translation>
    </message>
</context>
<context>
    <name>app::Notes</name>
    <message>
        <source>A note needs some text, and has at most %1 characters.</source>
        <translation>笔记必须有内容，且最多 %1 个字符。</translation>
    </message>
    <message>
        <source>A note can cite at most %1 results.</source>
        <translation>一条笔记最多可引用 %1 个结果。</translation>
    </message>
    <message>
        <source>The case %1 has no result %2 to cite.</source>
        <translation>案件 %1 没有可引用的结果 %2。</translation>
    </message>
    <message>
        <source>The case %1 hasn&apos;t exactly one sample whose SHA-256 starts with %2.</source>
        <translation>案件 %1 中 SHA-256 以 %2 开头的样本不存在或不止一个。</translation>
    </message>
    <message>
        <source>There is no note %1.</source>
        <translation>没有笔记 %1。</translation>
    </message>
</context>
<context>
    <name>app::Npm</name>
    <message>
        <source>Node.js wasn&apos;t found.</source>
        <translation>未找到 Node.js。</translation>
    </message>
    <message>
        <source>Node.js %1, at %2, won&apos;t run REA.</source>
        <translation>位于 %2 的 Node.js %1 无法运行 REA。</translation>
    </message>
    <message>
        <source>npm wasn&apos;t found beside %1 or on PATH. Install it with Node.js.</source>
        <translation>在 %1 旁边和 PATH 中均未找到 npm。请随 Node.js 一起安装。</translation>
    </message>
    <message>
        <source>npm couldn&apos;t tell REA&apos;s latest version. %1</source>
        <translation>npm 无法给出 REA 的最新版本。%1</translation>
    </message>
    <message>
        <source>The latest REA is %1.</source>
        <translation>最新的 REA 是 %1。</translation>
    </message>
    <message>
        <source>You have REA %1, and %2 is out.</source>
        <translation>您的 REA 是 %1，%2 已发布。</translation>
    </message>
    <message>
        <source>You have REA %1, and the latest is %2.</source>
        <translation>您的 REA 是 %1，最新版是 %2。</translation>
    </message>
</context>
<context>
    <name>app::PackageExportText</name>
    <message>
        <source>Copying the Evidence…</source>
        <translation>正在复制 Evidence…</translation>
    </message>
    <message>
        <source>Copying the journal and the results…</source>
        <translation>正在复制调用记录和结果…</translation>
    </message>
    <message>
        <source>Copying the samples…</source>
        <translation>正在复制样本…</translation>
    </message>
    <message>
        <source>The name of a package ends in .zip; got %1.</source>
        <translation>包的文件名须以 .zip 结尾；给出的是 %1。</translation>
    </message>
    <message>
        <source>Packing…</source>
        <translation>正在打包…</translation>
    </message>
</context>
<context>
    <name>app::PackageImport</name>
    <message>
        <source>Unpacking…</source>
        <translation>正在解包…</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>没有这个文件。</translation>
    </message>
    <message>
        <source>Checking the hashes…</source>
        <translation>正在校验哈希…</translation>
    </message>
    <message>
        <source>It was written by a later REA Bridge.</source>
        <translation>它由较新版本的 REA Bridge 写入。</translation>
    </message>
    <message>
        <source>It holds no case of REA Bridge.</source>
        <translation>其中没有 REA Bridge 的案件。</translation>
    </message>
    <message>
        <source>Copying the samples…</source>
        <translation>正在复制样本…</translation>
    </message>
    <message>
        <source>Looking for the samples…</source>
        <translation>正在查找样本…</translation>
    </message>
    <message>
        <source>The line is no sample.</source>
        <translation>该行不是样本。</translation>
    </message>
    <message>
        <source>A call of &quot;%1&quot; is no edit of a sample.</source>
        <translation>对“%1”的调用不是对样本的编辑。</translation>
    </message>
    <message>
        <source>Reading the Evidence…</source>
        <translation>正在读取 Evidence…</translation>
    </message>
    <message>
        <source>The line is no Evidence.</source>
        <translation>该行不是 Evidence。</translation>
    </message>
    <message>
        <source>The line is no row of a journal.</source>
        <translation>该行不是调用记录的条目。</translation>
    </message>
    <message>
        <source>Reading the journal and the results…</source>
        <translation>正在读取调用记录和结果…</translation>
    </message>
    <message>
        <source>The line is no result.</source>
        <translation>该行不是结果。</translation>
    </message>
    <message>
        <source>The result belongs to no row.</source>
        <translation>该结果不属于任何条目。</translation>
    </message>
    <message>
        <source>The note has no time, or cites a row that the package lacks.</source>
        <translation>该笔记没有时间，或引用了包中没有的条目。</translation>
    </message>
    <message>
        <source>Can&apos;t make %1.</source>
        <translation>无法创建 %1。</translation>
    </message>
</context>
<context>
    <name>app::Paths</name>
    <message>
        <source>REA_BRIDGE_HOME must be a folder; %1 is a file.</source>
        <translation>REA_BRIDGE_HOME 必须是文件夹，而 %1 是文件。</translation>
    </message>
</context>
<context>
    <name>app::Progress</name>
    <message>
        <source>It was cancelled, and nothing has changed.</source>
        <translation>已取消，没有任何改动。</translation>
    </message>
</context>
<context>
    <name>app::ReaEdits</name>
    <message>
        <source>This REA lacks the sample&apos;s names and comments, because they can&apos;t be read: %1</source>
        <translation>无法读取样本的名称和注释，因此此 REA 缺少它们：%1</translation>
    </message>
    <message>
        <source>REA wasn&apos;t given all of the sample&apos;s names and comments. Make the call again.</source>
        <translation>REA 未获得样本的全部名称和注释。请重新调用。</translation>
    </message>
    <message>
        <source>This REA lacks %1 of the sample&apos;s names and comments. The case keeps them for the next one. %2</source>
        <translation>此 REA 缺少样本的 %1 项名称和注释。案件会为下一个 REA 保留它们。%2</translation>
    </message>
    <message>
        <source>a cancel had stopped its engine</source>
        <translation>一次取消使其引擎停止</translation>
    </message>
</context>
<context>
    <name>app::ReaInstaller</name>
    <message>
        <source>&quot;%1&quot; is neither a version, such as 3.1.0, nor an existing tarball.</source>
        <translation>“%1”既不是版本号（如 3.1.0），也不是现有的 tarball。</translation>
    </message>
    <message>
        <source>Looking for Node.js</source>
        <translation>查找 Node.js</translation>
    </message>
    <message>
        <source>Installing REA with npm</source>
        <translation>用 npm 安装 REA</translation>
    </message>
    <message>
        <source>Trying the new REA</source>
        <translation>试运行新的 REA</translation>
    </message>
    <message>
        <source>Sessions still use %1. For this copy, run: rea-bridge config unset rea_command</source>
        <translation>会话仍使用 %1。要使用此副本，请运行：rea-bridge config unset rea_command</translation>
    </message>
    <message>
        <source>That package has no command &quot;rea&quot;.</source>
        <translation>该软件包没有“rea”命令。</translation>
    </message>
    <message>
        <source>The new REA doesn&apos;t work. %1</source>
        <translation>新的 REA 无法工作。%1</translation>
    </message>
    <message>
        <source>REA %1 needs Node.js %2, and the newest here is %3. To get another, run &quot;rea-bridge install node VERSION&quot;.</source>
        <translation>REA %1 需要 Node.js %2，而本机最新的是 %3。请运行 &quot;rea-bridge install node VERSION&quot; 获取其他版本。</translation>
    </message>
    <message>
        <source>REA&apos;s tools with &quot;frida&quot; in their names lack their native part, because no package&apos;s install script is run. To get it, run &quot;npm rebuild frida&quot; in %1, with %2 first on PATH.</source>
        <translation>由于不运行任何软件包的安装脚本，名称中含“frida”的 REA 工具缺少原生部分。要获取它，请将 %2 放在 PATH 最前面，并在 %1 中运行“npm rebuild frida”。</translation>
    </message>
</context>
<context>
    <name>app::ReaLocator</name>
    <message>
        <source>The helper program %1 is missing. Install REA Bridge again.</source>
        <translation>缺少辅助程序 %1。请重新安装 REA Bridge。</translation>
    </message>
    <message>
        <source>REA&apos;s working folder %1 doesn&apos;t exist.</source>
        <translation>REA 的工作文件夹 %1 不存在。</translation>
    </message>
    <message>
        <source>REA is at %1, but Node.js wasn&apos;t found. To get it, run &quot;rea-bridge install node&quot;.</source>
        <translation>REA 位于 %1，但未找到 Node.js。请运行 &quot;rea-bridge install node&quot; 获取。</translation>
    </message>
    <message>
        <source>REA wasn&apos;t found: there is no &quot;%1&quot; on PATH, on the login shell&apos;s PATH or in a Node.js manager&apos;s folders. Run &quot;rea-bridge install rea&quot;, or &quot;rea-bridge install all&quot; for Node.js and Ghidra too.</source>
        <translation>未找到 REA：PATH、登录 shell 的 PATH 和 Node.js 管理器的文件夹中都没有 &quot;%1&quot;。请运行 &quot;rea-bridge install rea&quot;；如还需要 Node.js 和 Ghidra，请运行 &quot;rea-bridge install all&quot;。</translation>
    </message>
    <message>
        <source>REA wasn&apos;t found: the setting rea_command names %1, which isn&apos;t an executable file. Correct or unset that setting.</source>
        <translation>未找到 REA：设置 rea_command 指定的 %1 不是可执行文件。请更正或取消该设置。</translation>
    </message>
</context>
<context>
    <name>app::ReaTarget</name>
    <message>
        <source>it could retain no more Evidence</source>
        <translation>它无法再保留更多 Evidence</translation>
    </message>
    <message>
        <source>its engine had died</source>
        <translation>其引擎已终止</translation>
    </message>
    <message>
        <source>The engine for %1 has stopped, and the case can&apos;t repeat the changes that were made with %2. Check whether they are still there.</source>
        <translation>%1 的引擎已停止，案件无法重做用 %2 所做的更改。请检查这些更改是否还在。</translation>
    </message>
</context>
<context>
    <name>app::ReaTools</name>
    <message>
        <source>This REA has no tool %1.</source>
        <translation>此 REA 没有工具 %1。</translation>
    </message>
    <message>
        <source>REA didn&apos;t list its tools.</source>
        <translation>REA 未列出其工具。</translation>
    </message>
</context>
<context>
    <name>app::RecentRefusals</name>
    <message>
        <source>Unnamed client</source>
        <translation>未命名客户端</translation>
    </message>
    <message>
        <source>It asked for the path %1.</source>
        <translation>它请求了路径 %1。</translation>
    </message>
    <message>
        <source>Give the client the bridge&apos;s URL.</source>
        <translation>请为客户端填写桥接的 URL。</translation>
    </message>
    <message>
        <source>It used the host name &quot;%1&quot;, which isn&apos;t allowed.</source>
        <translation>它使用了不被允许的主机名“%1”。</translation>
    </message>
    <message>
        <source>Give the client the bridge&apos;s URL, or allow that name if it is yours.</source>
        <translation>请为客户端填写桥接的 URL；若该名称属于您，也可以允许它。</translation>
    </message>
    <message>
        <source>It came from the origin &quot;%1&quot;, which isn&apos;t allowed.</source>
        <translation>它来自不被允许的源“%1”。</translation>
    </message>
    <message>
        <source>Allow that origin only if it is a client of yours, and not a web page.</source>
        <translation>仅当该源是您自己的客户端而非网页时，才应允许它。</translation>
    </message>
    <message>
        <source>It keeps using a session that has ended.</source>
        <translation>它仍在使用已结束的会话。</translation>
    </message>
    <message>
        <source>Reconnect the server in the client, or restart the client.</source>
        <translation>请在客户端中重新连接服务器，或重启客户端。</translation>
    </message>
    <message>
        <source>Every slot was in use.</source>
        <translation>当时名额已满。</translation>
    </message>
    <message>
        <source>End a session, or allow more at once.</source>
        <translation>请结束一个会话，或提高并发会话数。</translation>
    </message>
    <message>
        <source>Its request was too large.</source>
        <translation>它的请求过大。</translation>
    </message>
    <message>
        <source>Raise the limit, up to REA&apos;s own 10 MiB.</source>
        <translation>请提高上限，但不要超过 REA 自身的 10 MiB。</translation>
    </message>
    <message>
        <source>REA isn&apos;t keeping up with its requests.</source>
        <translation>REA 来不及处理它的请求。</translation>
    </message>
    <message>
        <source>Wait, or end the session if it is stuck.</source>
        <translation>请稍候；若会话已卡住，请结束它。</translation>
    </message>
    <message>
        <source>Its request wasn&apos;t valid (HTTP %1, %2).</source>
        <translation>它的请求无效（HTTP %1，%2）。</translation>
    </message>
    <message>
        <source>Set the client to Streamable HTTP, with an http:// URL.</source>
        <translation>请将客户端设为 Streamable HTTP，并使用 http:// 开头的 URL。</translation>
    </message>
    <message>
        <source>Have the client send the header &quot;Authorization: Bearer&quot; and then the token.</source>
        <translation>请让客户端发送标头“Authorization: Bearer”，后接令牌。</translation>
    </message>
    <message>
        <source>Put the current token in the client&apos;s settings.</source>
        <translation>请在客户端的设置中填入当前令牌。</translation>
    </message>
    <message>
        <source>It sent no token.</source>
        <translation>它没有发送令牌。</translation>
    </message>
    <message>
        <source>Its Authorization header doesn&apos;t start with &quot;Bearer&quot;.</source>
        <translation>它的 Authorization 标头不以“Bearer”开头。</translation>
    </message>
    <message>
        <source>It sent a placeholder such as ${VAR}, not the token.</source>
        <translation>它发送的是 ${VAR} 之类的占位符，而不是令牌。</translation>
    </message>
    <message>
        <source>Set that variable where the client starts, or write in the token itself.</source>
        <translation>请在客户端的启动环境中设置该变量，或直接填入令牌。</translation>
    </message>
    <message>
        <source>It sent an old token, which has been replaced.</source>
        <translation>它发送的是已被更换的旧令牌。</translation>
    </message>
    <message>
        <source>It sent a wrong token, probably an old one.</source>
        <translation>它发送的令牌有误，很可能是旧令牌。</translation>
    </message>
    <message>
        <source>REA Bridge runs as administrator, and this client doesn&apos;t.</source>
        <translation>REA Bridge 以管理员身份运行，而此客户端不是。</translation>
    </message>
    <message>
        <source>Quit REA Bridge, and start it as yourself.</source>
        <translation>请退出 REA Bridge，再以普通用户身份启动。</translation>
    </message>
</context>
<context>
    <name>app::ReportText</name>
    <message>
        <source>Target</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>路径</translation>
    </message>
    <message>
        <source>None is open</source>
        <translation>未打开</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>格式</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>运行 ID</translation>
    </message>
    <message>
        <source>Identity</source>
        <translation>身份</translation>
    </message>
    <message>
        <source>Package</source>
        <translation>软件包</translation>
    </message>
    <message>
        <source>Server</source>
        <translation>服务器</translation>
    </message>
    <message>
        <source>Protocol</source>
        <translation>协议</translation>
    </message>
    <message>
        <source>Analysis providers</source>
        <translation>分析提供程序</translation>
    </message>
    <message>
        <source>Bound</source>
        <translation>已绑定</translation>
    </message>
    <message>
        <source>Chosen by</source>
        <translation>选择来源</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>配置</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>This target: %1</source>
        <translation>此目标：%1</translation>
    </message>
    <message>
        <source>Process lineage (history, not the live processes)</source>
        <translation>进程谱系（历史记录，并非当前进程）</translation>
    </message>
    <message>
        <source>launcher was %1</source>
        <translation>启动器曾为 %1</translation>
    </message>
    <message>
        <source>descendants were %1</source>
        <translation>后代进程曾为 %1</translation>
    </message>
    <message>
        <source>Snapshots</source>
        <translation>快照</translation>
    </message>
    <message>
        <source>Available</source>
        <translation>可用</translation>
    </message>
    <message>
        <source>The Evidence is in %1. Records: %2.</source>
        <translation>Evidence 已保存到 %1。记录数：%2。</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Allowed, by the grant %1.</source>
        <translation>允许，依据授权 %1。</translation>
    </message>
    <message>
        <source>Denied.</source>
        <translation>被拒绝。</translation>
    </message>
    <message>
        <source>Missing: %1.</source>
        <translation>缺少：%1。</translation>
    </message>
    <message>
        <source>%1: told to reload.</source>
        <translation>%1：已通知重新加载。</translation>
    </message>
    <message>
        <source>%1: has no grants to reload.</source>
        <translation>%1：没有需要重新加载的授权。</translation>
    </message>
    <message>
        <source>%1: still starting; it is reloaded once it has reported its version.</source>
        <translation>%1：仍在启动；报告版本后将重新加载。</translation>
    </message>
    <message>
        <source>%1: can&apos;t be reloaded, and needs a restart.</source>
        <translation>%1：无法重新加载，需要重启。</translation>
    </message>
    <message>
        <source>No session is live, and new ones read the grants afresh.</source>
        <translation>没有活动会话，新会话会重新读取授权。</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>Read inputs to investigate</source>
        <translation>读取待调查的输入</translation>
    </message>
    <message>
        <source>Import Evidence</source>
        <translation>导入 Evidence</translation>
    </message>
    <message>
        <source>Export Evidence</source>
        <translation>导出 Evidence</translation>
    </message>
    <message>
        <source>Read workspaces</source>
        <translation>读取工作区</translation>
    </message>
    <message>
        <source>Write workspaces</source>
        <translation>写入工作区</translation>
    </message>
    <message>
        <source>Read snapshots</source>
        <translation>读取快照</translation>
    </message>
    <message>
        <source>Write snapshots</source>
        <translation>写入快照</translation>
    </message>
    <message>
        <source>Read reference sources</source>
        <translation>读取参考源码</translation>
    </message>
    <message>
        <source>Extract artifacts</source>
        <translation>提取制品</translation>
    </message>
    <message>
        <source>Mount disk images</source>
        <translation>挂载磁盘映像</translation>
    </message>
    <message>
        <source>Run programs</source>
        <translation>运行程序</translation>
    </message>
    <message>
        <source>Watch a browser</source>
        <translation>观察浏览器</translation>
    </message>
    <message>
        <source>Drive a browser</source>
        <translation>操控浏览器</translation>
    </message>
    <message>
        <source>Watch an Electron app</source>
        <translation>观察 Electron 应用</translation>
    </message>
    <message>
        <source>Drive an Electron app</source>
        <translation>操控 Electron 应用</translation>
    </message>
    <message>
        <source>Denied. This capability is switched off. REA&apos;s variables can switch it on.</source>
        <translation>已拒绝。此能力处于关闭状态，可通过 REA 的变量开启。</translation>
    </message>
    <message>
        <source>%1: is paused, because Windows can&apos;t reload it. Restart it, and then resume it.</source>
        <translation>%1：Windows 无法重新加载，因此已暂停。请先重启，再恢复。</translation>
    </message>
    <message>
        <source>The Evidence is in %1 files, as REA imports only so much at once: %2. Records: %3.</source>
        <translation>由于 REA 一次只能导入有限的数量，Evidence 已保存为 %1 个文件：%2。记录数：%3。</translation>
    </message>
</context>
<context>
    <name>app::ResultOperations</name>
    <message>
        <source>Notes are kept in the journal, which is turned off for the case %1.</source>
        <translation>笔记保存在调用记录中，而案件 %1 已关闭调用记录。</translation>
    </message>
</context>
<context>
    <name>app::ResultSearch</name>
    <message>
        <source>The text to find is empty.</source>
        <translation>要查找的文本为空。</translation>
    </message>
</context>
<context>
    <name>app::RowResult</name>
    <message>
        <source>There is no result %1.</source>
        <translation>没有结果 %1。</translation>
    </message>
    <message>
        <source>The row %1 (%2) has no result. The journal keeps only REA&apos;s own answers, and only while the case&apos;s key &quot;results&quot; is true.</source>
        <translation>记录 %1（%2）没有结果。调用记录只保存 REA 自己的回复，且仅在案件的“results”键为 true 时保存。</translation>
    </message>
</context>
<context>
    <name>app::RuleOperations</name>
    <message>
        <source>There is no preset &quot;%1&quot;. The presets are: %2.</source>
        <translation>没有预设“%1”。可用的预设：%2。</translation>
    </message>
    <message>
        <source>No tool runs in the case %1 until this is mended: %2</source>
        <translation>在解决以下问题之前，案件 %1 中无法运行任何工具：%2</translation>
    </message>
</context>
<context>
    <name>app::SessionText</name>
    <message>
        <source>Case %1</source>
        <translation>案件 %1</translation>
    </message>
    <message>
        <source>No case</source>
        <translation>无案件</translation>
    </message>
    <message>
        <source>Session: %1</source>
        <translation>会话：%1</translation>
    </message>
    <message>
        <source>Case: %1</source>
        <translation>案件：%1</translation>
    </message>
    <message>
        <source>Folder: %1</source>
        <translation>文件夹：%1</translation>
    </message>
    <message>
        <source>Target: %1</source>
        <translation>目标：%1</translation>
    </message>
    <message>
        <source>Shares its REA with %1</source>
        <translation>与 %1 共用 REA</translation>
    </message>
</context>
<context>
    <name>app::SettingText</name>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>%1 到 %2 之间的整数</translation>
    </message>
    <message>
        <source>one of: %1</source>
        <translation>%1 之一</translation>
    </message>
    <message>
        <source>Address to listen on</source>
        <translation>监听地址</translation>
    </message>
    <message>
        <source>an IP address, or localhost</source>
        <translation>IP 地址或 localhost</translation>
    </message>
    <message>
        <source>Port</source>
        <translation>端口</translation>
    </message>
    <message>
        <source>URL path</source>
        <translation>URL 路径</translation>
    </message>
    <message>
        <source>a path that starts with /, has no ? or #, and isn&apos;t /healthz</source>
        <translation>以 / 开头、不含 ? 或 #、且不是 /healthz 的路径</translation>
    </message>
    <message>
        <source>Allowed hosts</source>
        <translation>允许的主机</translation>
    </message>
    <message>
        <source>comma-separated host names (IPv6 addresses in brackets), or *</source>
        <translation>以逗号分隔的主机名（IPv6 地址加方括号）或 *</translation>
    </message>
    <message>
        <source>Allowed origins</source>
        <translation>允许的源</translation>
    </message>
    <message>
        <source>comma-separated origins with no path, such as https://example.org</source>
        <translation>以逗号分隔且不含路径的源，例如 https://example.org</translation>
    </message>
    <message>
        <source>Largest request (bytes)</source>
        <translation>最大请求（字节）</translation>
    </message>
    <message>
        <source>Sessions at once</source>
        <translation>并发会话数</translation>
    </message>
    <message>
        <source>REA&apos;s command</source>
        <translation>REA 的命令</translation>
    </message>
    <message>
        <source>a program&apos;s name or path</source>
        <translation>程序的名称或路径</translation>
    </message>
    <message>
        <source>REA&apos;s arguments</source>
        <translation>REA 的参数</translation>
    </message>
    <message>
        <source>a JSON array of strings, such as [&quot;mcp&quot;]</source>
        <translation>字符串的 JSON 数组，例如 [&quot;mcp&quot;]</translation>
    </message>
    <message>
        <source>REA&apos;s working folder</source>
        <translation>REA 的工作文件夹</translation>
    </message>
    <message>
        <source>an existing directory</source>
        <translation>已存在的目录</translation>
    </message>
    <message>
        <source>Log level</source>
        <translation>日志级别</translation>
    </message>
    <message>
        <source>Where the token is kept</source>
        <translation>令牌的保存位置</translation>
    </message>
    <message>
        <source>Notify me when something needs action</source>
        <translation>需要处理时通知我</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>配色</translation>
    </message>
    <message>
        <source>%1 must be %2; got &quot;%3&quot;.</source>
        <translation>%1 必须是%2；当前为“%3”。</translation>
    </message>
    <message>
        <source>%1 is never kept in the settings file; set it in the environment.</source>
        <translation>%1 不会保存在设置文件中；请在环境变量中设置。</translation>
    </message>
    <message>
        <source>There is no setting &quot;%1&quot;. The settings are: %2.</source>
        <translation>没有名为“%1”的设置。可用的设置：%2。</translation>
    </message>
    <message>
        <source>Keep one REA started ahead, so sessions open at once</source>
        <translation>预先启动一个 REA，使会话立即打开</translation>
    </message>
    <message>
        <source>an https:// or http:// address with no ? or #</source>
        <translation>不含 ? 或 # 的 https:// 或 http:// 地址</translation>
    </message>
    <message>
        <source>Where Node.js comes from</source>
        <translation>Node.js 的下载来源</translation>
    </message>
    <message>
        <source>Where the JDK comes from</source>
        <translation>JDK 的下载来源</translation>
    </message>
    <message>
        <source>Where Ghidra comes from</source>
        <translation>Ghidra 的下载来源</translation>
    </message>
    <message>
        <source>Days that the journal keeps (0 for ever)</source>
        <translation>调用记录的保留天数（0 为永久）</translation>
    </message>
    <message>
        <source>Sandbox</source>
        <translation>沙箱</translation>
    </message>
    <message>
        <source>Folders that the sandbox may read</source>
        <translation>沙箱可读取的文件夹</translation>
    </message>
    <message>
        <source>a JSON array of full paths, such as [&quot;~/tools&quot;]</source>
        <translation>由完整路径组成的 JSON 数组，例如 [&quot;~/tools&quot;]</translation>
    </message>
    <message>
        <source>Memory for each session (MiB, 0 for no limit)</source>
        <translation>每个会话的内存（MiB，0 表示不限）</translation>
    </message>
    <message>
        <source>Until you set this, it limits only HTTP sessions outside cases.</source>
        <translation>在您设置之前，它只限制案件之外的 HTTP 会话。</translation>
    </message>
    <message>
        <source>Until you set this, an open chat that has used REA never times out.</source>
        <translation>在您设置之前，用过 REA 且仍打开的聊天不会超时。</translation>
    </message>
    <message>
        <source>Idle timeout</source>
        <translation>空闲超时</translation>
    </message>
    <message>
        <source>Time for REA to start</source>
        <translation>REA 启动时限</translation>
    </message>
    <message>
        <source>Time for REA to stop</source>
        <translation>REA 停止时限</translation>
    </message>
    <message>
        <source>Folder with a folder for each case</source>
        <translation>存放各案件文件夹的文件夹</translation>
    </message>
    <message>
        <source>a folder&apos;s full path, or empty</source>
        <translation>文件夹的完整路径，或留空</translation>
    </message>
</context>
<context>
    <name>app::SettingsStore</name>
    <message>
        <source>REA_BRIDGE_TOKEN must be 32 characters or more, on one line.</source>
        <translation>REA_BRIDGE_TOKEN 必须为单行，且至少 32 个字符。</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1，第 %2 行：%3</translation>
    </message>
    <message>
        <source>%1 is being changed by another program; try again.</source>
        <translation>另一个程序正在修改 %1；请重试。</translation>
    </message>
    <message>
        <source>%1, %2. The file was left as it is.</source>
        <translation>%1，%2。该文件未被改动。</translation>
    </message>
    <message>
        <source>this REA Bridge reads format version %1, not %2</source>
        <translation>此 REA Bridge 读取的格式版本是 %1，而不是 %2</translation>
    </message>
    <message>
        <source>not a valid environment variable</source>
        <translation>不是有效的环境变量</translation>
    </message>
    <message>
        <source>There is a case &quot;%1&quot; already.</source>
        <translation>已有名为“%1”的案件。</translation>
    </message>
    <message>
        <source>%1 must be a table</source>
        <translation>%1 必须是一个表</translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is for the guard, but stands among REA&apos;s variables.</source>
        <translation>“%1”属于防护设置，却写在了 REA 的变量中。</translation>
    </message>
    <message>
        <source>There is no setting &quot;%1&quot;, and it holds a rule, a sandbox or a case. Those go in [rules], sandbox, [cases.NAME] and case_in_use.</source>
        <translation>没有名为“%1”的设置，但其中含有规则、沙箱或案件。它们应写在 [rules]、sandbox、[cases.NAME] 和 case_in_use 中。</translation>
    </message>
</context>
<context>
    <name>app::Setup</name>
    <message>
        <source>The bridge&apos;s entry was removed.</source>
        <translation>已移除桥接的条目。</translation>
    </message>
    <message>
        <source>Its own entry &quot;rea&quot; is on again.</source>
        <translation>它自己的“rea”条目已重新启用。</translation>
    </message>
    <message>
        <source>With the bridge&apos;s entry as well, %1 runs two REAs for each chat, and offers every tool twice.</source>
        <translation>再加上桥接的条目，%1 会为每个对话运行两个 REA，并且每个工具都会出现两次。</translation>
    </message>
</context>
<context>
    <name>app::SqliteFile</name>
    <message>
        <source>Qt&apos;s SQLite driver isn&apos;t installed.</source>
        <translation>未安装 Qt 的 SQLite 驱动程序。</translation>
    </message>
    <message>
        <source>It has schema version %1, and this REA Bridge knows version %2. It was left as it is.</source>
        <translation>其架构版本为 %1，而此 REA Bridge 支持的是版本 %2。文件未作改动。</translation>
    </message>
    <message>
        <source>%1, perhaps because the disk is full</source>
        <translation>%1，可能是因为磁盘已满</translation>
    </message>
</context>
<context>
    <name>app::TokenService</name>
    <message>
        <source>it is locked or slow, and hasn&apos;t answered in 10 seconds</source>
        <translation>已锁定或响应缓慢，10 秒内没有应答</translation>
    </message>
    <message>
        <source>The token is fixed by REA_BRIDGE_TOKEN; change it there.</source>
        <translation>令牌由 REA_BRIDGE_TOKEN 固定；请在那里更改。</translation>
    </message>
    <message>
        <source>A new token is in use, but the old one is still stored, and will be back at the next start. %1</source>
        <translation>新令牌已生效，但旧令牌仍被保存，下次启动时会恢复。%1</translation>
    </message>
    <message>
        <source>Waiting for the OS keychain</source>
        <translation>正在等待系统钥匙串</translation>
    </message>
    <message>
        <source>From the environment (REA_BRIDGE_TOKEN)</source>
        <translation>来自环境变量（REA_BRIDGE_TOKEN）</translation>
    </message>
    <message>
        <source>In the OS keychain</source>
        <translation>保存在系统钥匙串中</translation>
    </message>
    <message>
        <source>In the file %1</source>
        <translation>保存在文件 %1 中</translation>
    </message>
    <message>
        <source>Temporary, until the host stops</source>
        <translation>临时令牌，宿主停止后失效</translation>
    </message>
    <message>
        <source>what it holds isn&apos;t valid; rotating replaces it</source>
        <translation>其中的内容无效；轮换即可替换</translation>
    </message>
    <message>
        <source>The token&apos;s file can&apos;t be used (%1).</source>
        <translation>无法使用令牌文件（%1）。</translation>
    </message>
    <message>
        <source>The OS keychain can&apos;t be used (%1). Unlock or start it, or keep the token in an owner-only file: rea-bridge config set token_storage file</source>
        <translation>无法使用系统钥匙串（%1）。请解锁或启动它，或将令牌保存在仅所有者可读的文件中：rea-bridge config set token_storage file</translation>
    </message>
    <message>
        <source>In the OS keychain, which is asked when the token is first needed</source>
        <translation>在系统钥匙串中，首次需要令牌时才会访问</translation>
    </message>
</context>
<context>
    <name>app::ToolCall</name>
    <message>
        <source>The arguments must be a JSON object, such as %1</source>
        <translation>参数必须是 JSON 对象，例如 %1</translation>
    </message>
</context>
<context>
    <name>app::ToolCounts</name>
    <message>
        <source>This REA can&apos;t offer fewer, so switch some off in the client.</source>
        <translation>此 REA 无法减少工具，请在客户端中关闭一部分。</translation>
    </message>
    <message>
        <source>REA has %1 tools, a case adds %2, and %3 takes at most %4, those of its other servers included.</source>
        <translation>REA 有 %1 个工具，案件会再添加 %2 个，而 %3 最多接受 %4 个（包括其他服务器的工具）。</translation>
    </message>
</context>
<context>
    <name>app::ToolFolder</name>
    <message>
        <source>Another installation is under way in %1.</source>
        <translation>%1 中有另一个安装正在进行。</translation>
    </message>
    <message>
        <source>Can&apos;t write in %1: %2</source>
        <translation>无法写入 %1：%2</translation>
    </message>
    <message>
        <source>There is no earlier copy in %1.</source>
        <translation>%1 中没有较早的副本。</translation>
    </message>
</context>
<context>
    <name>app::ToolOperations</name>
    <message>
        <source>%1 isn&apos;t Ghidra&apos;s folder: it has no support/analyzeHeadless.</source>
        <translation>%1 不是 Ghidra 的文件夹：其中没有 support/analyzeHeadless。</translation>
    </message>
    <message>
        <source>REA refuses this Ghidra. %1</source>
        <translation>REA 拒绝此 Ghidra。%1</translation>
    </message>
</context>
<context>
    <name>app::Toolchain</name>
    <message>
        <source>No session can start.</source>
        <translation>无法启动任何会话。</translation>
    </message>
    <message>
        <source>Version %1, at %2</source>
        <translation>版本 %1，位于 %2</translation>
    </message>
    <message>
        <source>Not needed to start this command.</source>
        <translation>启动此命令不需要它。</translation>
    </message>
    <message>
        <source>Not found.</source>
        <translation>未找到。</translation>
    </message>
    <message>
        <source>New sessions</source>
        <translation>新会话</translation>
    </message>
    <message>
        <source>No session can start. Put the folder back, or change the setting workdir.</source>
        <translation>无法启动任何会话。请恢复该文件夹，或更改 workdir 设置。</translation>
    </message>
    <message>
        <source>No session can start. Put back what is missing, or change the variable.</source>
        <translation>无法启动任何会话。请恢复缺失的内容，或更改该变量。</translation>
    </message>
    <message>
        <source>The last one couldn&apos;t start: %1</source>
        <translation>上一个会话未能启动：%1</translation>
    </message>
    <message>
        <source>Mend the cause. This clears as soon as a session starts.</source>
        <translation>请排除原因。一旦有会话成功启动，此提示即会消失。</translation>
    </message>
    <message>
        <source>REA needs Node.js %1. To get one, run &quot;rea-bridge install node&quot;.</source>
        <translation>REA 需要 Node.js %1。请运行 &quot;rea-bridge install node&quot; 获取。</translation>
    </message>
</context>
<context>
    <name>app::Wording</name>
    <message>
        <source>Unnamed client</source>
        <translation>未命名客户端</translation>
    </message>
    <message>
        <source>Starting</source>
        <translation>启动中</translation>
    </message>
    <message>
        <source>Idle</source>
        <translation>空闲</translation>
    </message>
    <message>
        <source>Working</source>
        <translation>工作中</translation>
    </message>
    <message>
        <source>Stopping</source>
        <translation>正在停止</translation>
    </message>
    <message>
        <source>Ended</source>
        <translation>已结束</translation>
    </message>
    <message>
        <source>Closed by the client</source>
        <translation>已由客户端关闭</translation>
    </message>
    <message>
        <source>Idle for too long</source>
        <translation>空闲时间过长</translation>
    </message>
    <message>
        <source>Abandoned, and its slot was needed</source>
        <translation>已被弃用，且需要其名额</translation>
    </message>
    <message>
        <source>Ended by you</source>
        <translation>已由您结束</translation>
    </message>
    <message>
        <source>The bridge was stopped</source>
        <translation>桥接已停止</translation>
    </message>
    <message>
        <source>Too much undelivered output</source>
        <translation>未送达的输出过多</translation>
    </message>
    <message>
        <source>REA refused the handshake</source>
        <translation>REA 拒绝了握手</translation>
    </message>
    <message>
        <source>The client left during the start</source>
        <translation>客户端在启动期间离开</translation>
    </message>
    <message>
        <source>Couldn&apos;t start: %1</source>
        <translation>无法启动：%1</translation>
    </message>
    <message>
        <source>REA exited with code %1</source>
        <translation>REA 已退出，退出码为 %1</translation>
    </message>
    <message>
        <source>REA was killed by %1</source>
        <translation>REA 被 %1 终止</translation>
    </message>
    <message>
        <source>REA failed: %1</source>
        <translation>REA 失败：%1</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>运行中</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Tool error</source>
        <translation>工具错误</translation>
    </message>
    <message>
        <source>Protocol error</source>
        <translation>协议错误</translation>
    </message>
    <message>
        <source>Cancelled by the client</source>
        <translation>已由客户端取消</translation>
    </message>
    <message>
        <source>Cancelled by you</source>
        <translation>已由您取消</translation>
    </message>
    <message>
        <source>Cut short</source>
        <translation>已中断</translation>
    </message>
    <message>
        <source>(step %1)</source>
        <translation>（第 %1 步）</translation>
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
        <translation>%1 小时 %2 分</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 毫秒</translation>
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
        <translation>已由您重启</translation>
    </message>
    <message>
        <source>Unused, so it made room</source>
        <translation>未被使用，已让出名额</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>等待中</translation>
    </message>
    <message>
        <source>Parked</source>
        <translation>已驻留</translation>
    </message>
    <message>
        <source>%1 (rescued)</source>
        <translation>%1（已保留）</translation>
    </message>
    <message>
        <source>Parked for too long</source>
        <translation>驻留时间过长</translation>
    </message>
    <message>
        <source>Its case was reset</source>
        <translation>其案件已重置</translation>
    </message>
    <message>
        <source>Its case was removed</source>
        <translation>其案件已移除</translation>
    </message>
    <message>
        <source>Rescued</source>
        <translation>已保留</translation>
    </message>
    <message>
        <source>%1 needs approval</source>
        <translation>%1 需要批准</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>已暂停</translation>
    </message>
    <message>
        <source>Denied</source>
        <translation>已拒绝</translation>
    </message>
    <message>
        <source>Refused by you</source>
        <translation>已被您拒绝</translation>
    </message>
    <message>
        <source>Not approved in time</source>
        <translation>未及时批准</translation>
    </message>
    <message>
        <source>Denied by a rule</source>
        <translation>被规则拒绝</translation>
    </message>
    <message>
        <source>Its slot was needed</source>
        <translation>其名额被另作他用</translation>
    </message>
    <message>
        <source>Its case has another folder now</source>
        <translation>其案件已改用其他文件夹</translation>
    </message>
    <message>
        <source>Replaced by a new REA</source>
        <translation>已由新的 REA 替换</translation>
    </message>
    <message>
        <source>Outside REA&apos;s permissions</source>
        <translation>超出 REA 的权限</translation>
    </message>
</context>
<context>
    <name>app::WorkFolder</name>
    <message>
        <source>%1 has failed: %2</source>
        <translation>%1 失败：%2</translation>
    </message>
</context>
<context>
    <name>app::evidence_files::FileText</name>
    <message>
        <source>%1 is no ordinary file that can be read.</source>
        <translation>%1 不是可读取的普通文件。</translation>
    </message>
    <message>
        <source>%1 is larger than 2 GiB.</source>
        <translation>%1 大于 2 GiB。</translation>
    </message>
</context>
<context>
    <name>app::files</name>
    <message>
        <source>Can&apos;t remove %1: %2</source>
        <translation>无法删除 %1：%2</translation>
    </message>
    <message>
        <source>Can&apos;t read %1: %2</source>
        <translation>无法读取 %1：%2</translation>
    </message>
    <message>
        <source>it isn&apos;t a small text file</source>
        <translation>它不是小型文本文件</translation>
    </message>
    <message>
        <source>Can&apos;t write %1: %2</source>
        <translation>无法写入 %1：%2</translation>
    </message>
</context>
<context>
    <name>app::os</name>
    <message>
        <source>Can&apos;t use the folder %1: %2</source>
        <translation>无法使用文件夹 %1：%2</translation>
    </message>
    <message>
        <source>it isn&apos;t a folder of this user&apos;s</source>
        <translation>它不是当前用户的文件夹</translation>
    </message>
</context>
<context>
    <name>app::rea::CaseAdditions</name>
    <message>
        <source>Checkpoints need REA 6.9 or later, and this is %1.</source>
        <translation>检查点需要 REA 6.9 或更高版本，而当前是 %1。</translation>
    </message>
    <message>
        <source>REA makes no checkpoints while %1 is set.</source>
        <translation>设置了 %1 时，REA 不会创建检查点。</translation>
    </message>
    <message>
        <source>The folder of the case &quot;%1&quot; has gone: %2</source>
        <translation>案件“%1”的文件夹已不存在：%2</translation>
    </message>
    <message>
        <source>The case&apos;s folder %1 leads to %2 by a link. If that is right, set the case&apos;s folder again.</source>
        <translation>案件文件夹 %1 通过链接指向 %2。如果这是正确的，请重新设置案件文件夹。</translation>
    </message>
    <message>
        <source>REA has no checkpoints on Windows.</source>
        <translation>REA 在 Windows 上没有检查点。</translation>
    </message>
</context>
<context>
    <name>app::rea::CeilingCheck</name>
    <message>
        <source>It runs no program unless the variable %1 is true.</source>
        <translation>除非变量 %1 为 true，否则它不运行任何程序。</translation>
    </message>
    <message>
        <source>The variable %1 doesn&apos;t list %2.</source>
        <translation>变量 %1 未列出 %2。</translation>
    </message>
    <message>
        <source>REA&apos;s own policy would deny this call. %1</source>
        <translation>REA 自身的策略会拒绝此调用。%1</translation>
    </message>
    <message>
        <source>%1 is in no folder that the variable %2 lists.</source>
        <translation>%1 不在变量 %2 列出的任何文件夹中。</translation>
    </message>
</context>
<context>
    <name>app::rea::Cli</name>
    <message>
        <source>&quot;rea %1&quot; exited with code %2 and no report. %3</source>
        <translation>“rea %1”以代码 %2 退出，且没有报告。%3</translation>
    </message>
</context>
<context>
    <name>app::rea::DenialRemedy</name>
    <message>
        <source>%1 doesn&apos;t exist, and REA takes only a root that does.</source>
        <translation>%1 不存在，而 REA 只接受已存在的根目录。</translation>
    </message>
    <message>
        <source>Allowing %1 would open your whole home folder. Use a folder of its own for this work.</source>
        <translation>允许 %1 会开放您的整个主文件夹。请为这项工作使用单独的文件夹。</translation>
    </message>
    <message>
        <source>Its client sets %1 for itself, so change it in that client&apos;s entry.</source>
        <translation>其客户端自行设置了 %1，请在该客户端的条目中更改。</translation>
    </message>
    <message>
        <source>No variable is known that allows this capability.</source>
        <translation>没有已知的变量可以允许此能力。</translation>
    </message>
    <message>
        <source>New sessions are allowed this already. Restart this one.</source>
        <translation>新会话已被允许执行此操作。请重启此会话。</translation>
    </message>
    <message>
        <source>The ceiling allows it already. It needs a grant, which the client or the project&apos;s grants can give.</source>
        <translation>上限已允许此操作。它还需要授权，可由客户端或项目授权给予。</translation>
    </message>
</context>
<context>
    <name>app::rea::Diagnosis</name>
    <message>
        <source>unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>This engine is ready, in version %1.</source>
        <translation>此引擎已就绪，版本为 %1。</translation>
    </message>
    <message>
        <source>Its own entry &quot;rea&quot; is %1, in %2.</source>
        <translation>它在 %2 中自己的“rea”条目状态为 %1。</translation>
    </message>
    <message>
        <source>It uses the bridge, and needs no entry &quot;rea&quot; of its own.</source>
        <translation>它使用桥接，不需要自己的“rea”条目。</translation>
    </message>
    <message>
        <source>To use REA from it, add the bridge to it.</source>
        <translation>要在其中使用 REA，请为它添加桥接。</translation>
    </message>
    <message>
        <source>REA finds faults. Tools that don&apos;t need what is missing still work.</source>
        <translation>REA 发现了问题。不依赖缺失部分的工具仍可使用。</translation>
    </message>
    <message>
        <source>To get one, run: rea-bridge install node</source>
        <translation>要获取，请运行：rea-bridge install node</translation>
    </message>
    <message>
        <source>To get one, run: rea-bridge install jdk</source>
        <translation>要获取，请运行：rea-bridge install jdk</translation>
    </message>
    <message>
        <source>To get one, run: rea-bridge install ghidra</source>
        <translation>要获取，请运行：rea-bridge install ghidra</translation>
    </message>
    <message>
        <source>Correct it with: rea-bridge env set %1 VALUE</source>
        <translation>请用以下命令更正：rea-bridge env set %1 VALUE</translation>
    </message>
    <message>
        <source>Install Hopper from its maker, and if REA doesn&apos;t find it, run: rea-bridge env set HOPPER_LAUNCHER_PATH PATH</source>
        <translation>请从厂商处安装 Hopper；若 REA 找不到它，请运行：rea-bridge env set HOPPER_LAUNCHER_PATH PATH</translation>
    </message>
    <message>
        <source>This engine is ready.</source>
        <translation>此引擎已就绪。</translation>
    </message>
    <message>
        <source>This engine isn&apos;t set up, and only its own tools need it</source>
        <translation>此引擎尚未设置，只有它自己的工具需要它</translation>
    </message>
    <message>
        <source>The bridge doesn&apos;t need it. To replace it, see: rea-bridge clients list</source>
        <translation>桥接不需要它。要替换它，请查看：rea-bridge clients list</translation>
    </message>
    <message>
        <source>REA finds nothing wrong that a user of the bridge needs.</source>
        <translation>REA 未发现桥接用户所需的部分有任何问题。</translation>
    </message>
    <message>
        <source>Decompiler</source>
        <translation>反编译器</translation>
    </message>
    <message>
        <source>None is ready, so REA can&apos;t yet decompile a program, or list its functions and strings. It can look into archives, and JavaScript or .NET applications.</source>
        <translation>尚无可用的反编译器，因此 REA 还不能反编译程序，也不能列出其函数和字符串。它可以查看归档文件以及 JavaScript 或 .NET 应用。</translation>
    </message>
    <message>
        <source>To get Ghidra, use Set up, or run: rea-bridge install all</source>
        <translation>要获取 Ghidra，请使用设置向导，或运行：rea-bridge install all</translation>
    </message>
</context>
<context>
    <name>app::rea::Policy</name>
    <message>
        <source>This REA has no &quot;policy&quot; command. Version 4 removed ceilings and grants.</source>
        <translation>此 REA 没有“policy”命令。版本 4 移除了上限和授权。</translation>
    </message>
    <message>
        <source>REA would take &quot;%1&quot; for an option.</source>
        <translation>REA 会把“%1”当作选项。</translation>
    </message>
    <message>
        <source>REA says: %1</source>
        <translation>REA 报告：%1</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>未知</translation>
    </message>
</context>
<context>
    <name>app::rea::ReplyText</name>
    <message>
        <source>unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>REA refused %1: %2</source>
        <translation>REA 拒绝了 %1：%2</translation>
    </message>
</context>
<context>
    <name>app::rea::Sandbox</name>
    <message>
        <source>REA couldn&apos;t read its grants in the sandbox. Add the folder of %1 to the setting sandbox_read.</source>
        <translation>REA 在沙箱中无法读取其授权。请将 %1 所在的文件夹加入设置 sandbox_read。</translation>
    </message>
    <message>
        <source>The sandbox needs Linux, so REA wasn&apos;t started.</source>
        <translation>沙箱需要 Linux，因此未启动 REA。</translation>
    </message>
    <message>
        <source>An online sandbox could reach your desktop through the socket %1. Only Linux 6.12 or later, with Landlock, can prevent that. Use the offline sandbox.</source>
        <translation>有网络的沙箱可通过套接字 %1 访问您的桌面。只有启用 Landlock 的 Linux 6.12 或更高版本才能阻止。请使用无网络的沙箱。</translation>
    </message>
    <message>
        <source>The sandbox needs the program bwrap. Install the package &quot;bubblewrap&quot;.</source>
        <translation>沙箱需要程序 bwrap。请安装软件包“bubblewrap”。</translation>
    </message>
    <message>
        <source>The sandbox can&apos;t hold %1, because of REA Bridge&apos;s own %2.</source>
        <translation>沙箱不能包含 %1，因为 %2 属于 REA Bridge 自身。</translation>
    </message>
    <message>
        <source>Sandbox</source>
        <translation>沙箱</translation>
    </message>
    <message>
        <source>A trial run worked.</source>
        <translation>试运行成功。</translation>
    </message>
    <message>
        <source>The sessions that need it won&apos;t start.</source>
        <translation>需要沙箱的会话将无法启动。</translation>
    </message>
    <message>
        <source>This system may restrict user namespaces. On Ubuntu 24.04 and later, install the package apparmor-profiles, copy /usr/share/apparmor/extra-profiles/bwrap-userns-restrict to /etc/apparmor.d/, and run &quot;sudo systemctl reload apparmor&quot;. Elsewhere, check the sysctl settings user.max_user_namespaces and kernel.unprivileged_userns_clone.</source>
        <translation>此系统可能限制了用户命名空间。在 Ubuntu 24.04 及更高版本上，请安装软件包 apparmor-profiles，将 /usr/share/apparmor/extra-profiles/bwrap-userns-restrict 复制到 /etc/apparmor.d/，然后运行“sudo systemctl reload apparmor”。在其他系统上，请检查 sysctl 设置 user.max_user_namespaces 和 kernel.unprivileged_userns_clone。</translation>
    </message>
    <message>
        <source>The sandbox can&apos;t hold %1, because it could then change %2, which is used outside the sandbox.</source>
        <translation>沙箱不能包含 %1，否则它就能更改在沙箱之外使用的 %2。</translation>
    </message>
    <message>
        <source>%1 That folder is named by %2.</source>
        <translation>%1 该文件夹由 %2 指定。</translation>
    </message>
    <message>
        <source>%1 names %2, which is too much for a sandbox to hold. Name a folder that holds only your work.</source>
        <translation>%1 指定了 %2，范围过大，沙箱不能包含它。请指定一个只存放工作文件的文件夹。</translation>
    </message>
</context>
<context>
    <name>app::rea::SavedEvidence</name>
    <message>
        <source>REA&apos;s answer holds no Evidence bundle.</source>
        <translation>REA 的响应中没有 Evidence 包。</translation>
    </message>
    <message>
        <source>This server offers no way to read its Evidence.</source>
        <translation>此服务器不提供读取其 Evidence 的方式。</translation>
    </message>
</context>
<context>
    <name>app::rea::SessionChannel</name>
    <message>
        <source>This server has no tool %1, so it can&apos;t be inspected.</source>
        <translation>此服务器没有工具 %1，因此无法检查。</translation>
    </message>
</context>
<context>
    <name>app::rea::SessionNotes</name>
    <message>
        <source>Question waiting</source>
        <translation>有问题待回答</translation>
    </message>
    <message>
        <source>REA has asked the client a question, and waits for its answer.</source>
        <translation>REA 已向客户端提问，正在等待回答。</translation>
    </message>
    <message>
        <source>Look at the client.</source>
        <translation>请查看客户端。</translation>
    </message>
    <message>
        <source>Needs a restart</source>
        <translation>需要重启</translation>
    </message>
    <message>
        <source>Its REA was started with settings or variables that have changed since.</source>
        <translation>它的 REA 启动后，设置或变量已更改。</translation>
    </message>
    <message>
        <source>End the session, and reconnect its client.</source>
        <translation>请结束会话，并重新连接其客户端。</translation>
    </message>
    <message>
        <source>Call denied</source>
        <translation>调用被拒绝</translation>
    </message>
    <message>
        <source>Cleanup incomplete</source>
        <translation>清理未完成</translation>
    </message>
    <message>
        <source>REA couldn&apos;t release: %1.</source>
        <translation>REA 未能释放：%1。</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>Its processes end with the session. Files and mounts may stay.</source>
        <translation>其进程会随会话结束。文件和挂载可能残留。</translation>
    </message>
    <message>
        <source>Old tool list</source>
        <translation>工具列表过时</translation>
    </message>
    <message>
        <source>REA&apos;s tools have changed, and the client hasn&apos;t listed them again.</source>
        <translation>REA 的工具已变化，但客户端尚未重新获取列表。</translation>
    </message>
    <message>
        <source>If a tool seems to be missing, refresh the server in the client.</source>
        <translation>如果似乎缺少某个工具，请在客户端中刷新该服务器。</translation>
    </message>
    <message>
        <source>Whether REA must be restarted is unknown.</source>
        <translation>是否需要重启 REA 未知。</translation>
    </message>
    <message>
        <source>Allowing it needs a restart of REA.</source>
        <translation>允许它需要重启 REA。</translation>
    </message>
    <message>
        <source>Allowing it needs no restart.</source>
        <translation>允许它无需重启。</translation>
    </message>
    <message>
        <source>Its REA couldn&apos;t be reloaded, so it keeps the grants that it has.</source>
        <translation>它的 REA 未能重新加载，因此会保留现有授权。</translation>
    </message>
    <message>
        <source>It would run %1.</source>
        <translation>它将运行 %1。</translation>
    </message>
    <message>
        <source>Still computing</source>
        <translation>仍在计算</translation>
    </message>
    <message>
        <source>A call was cancelled, but REA is still working on it. The next call may have to wait.</source>
        <translation>调用已取消，但 REA 仍在处理它。下一次调用可能需要等待。</translation>
    </message>
    <message>
        <source>Wait for it to finish, or end the session to stop it.</source>
        <translation>请等待其完成，或结束会话以停止它。</translation>
    </message>
    <message>
        <source>Restoring</source>
        <translation>正在恢复</translation>
    </message>
    <message>
        <source>Rescued call</source>
        <translation>已保留的调用</translation>
    </message>
    <message>
        <source>The client gave up on %1, and REA goes on with it. A retry gets its result.</source>
        <translation>客户端已放弃 %1，而 REA 仍在继续处理。重试即可得到它的结果。</translation>
    </message>
    <message>
        <source>Cancel the call if you don&apos;t want that result.</source>
        <translation>如果不需要该结果，请取消这次调用。</translation>
    </message>
    <message>
        <source>Evidence not saved</source>
        <translation>Evidence 未保存</translation>
    </message>
    <message>
        <source>Its client would be in another case now.</source>
        <translation>它的客户端现在应属于另一个案件。</translation>
    </message>
    <message>
        <source>Waiting for your approval</source>
        <translation>等待您批准</translation>
    </message>
    <message>
        <source>Your rule &quot;%1&quot; holds a call of %2.</source>
        <translation>您的规则“%1”暂扣了对 %2 的调用。</translation>
    </message>
    <message>
        <source>It is refused unless you approve it within two minutes.</source>
        <translation>若您未在两分钟内批准，它将被驳回。</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>已暂停</translation>
    </message>
    <message>
        <source>Its tool calls are held until you resume it.</source>
        <translation>其工具调用将被暂扣，直到您恢复该会话。</translation>
    </message>
    <message>
        <source>Very many calls</source>
        <translation>调用过多</translation>
    </message>
    <message>
        <source>It has made over 300 tool calls in a minute.</source>
        <translation>它在一分钟内发起了超过 300 次工具调用。</translation>
    </message>
    <message>
        <source>If its agent is in a loop, pause it.</source>
        <translation>如果其智能体陷入循环，请暂停它。</translation>
    </message>
    <message>
        <source>Near its memory limit</source>
        <translation>接近内存上限</translation>
    </message>
    <message>
        <source>Past the limit, its Evidence is saved and it ends.</source>
        <translation>超出上限后，将保存其 Evidence 并结束会话。</translation>
    </message>
    <message>
        <source>REA denied %1, and didn&apos;t say which capability it needs.</source>
        <translation>REA 拒绝了 %1，但未说明需要哪种能力。</translation>
    </message>
    <message>
        <source>%1 needs the capability %2.</source>
        <translation>%1 需要能力 %2。</translation>
    </message>
    <message>
        <source>Missing: %1.</source>
        <translation>缺少：%1。</translation>
    </message>
    <message>
        <source>REA is being given the case&apos;s saved target or Evidence. The client&apos;s call waits for that.</source>
        <translation>正在向 REA 提供案件已保存的目标或 Evidence。客户端的调用正在等待。</translation>
    </message>
    <message>
        <source>The bridge tries again by itself. Until that works, no call may clear the Evidence.</source>
        <translation>桥接会自动重试。在成功之前，任何调用都不得清除 Evidence。</translation>
    </message>
</context>
<context>
    <name>app::rea::Skill</name>
    <message>
        <source>REA didn&apos;t install its skill. %1</source>
        <translation>REA 没有安装其技能。%1</translation>
    </message>
    <message>
        <source>No client was found that takes REA&apos;s skill.</source>
        <translation>未找到支持 REA 技能的客户端。</translation>
    </message>
    <message>
        <source>This REA can&apos;t install its skill alone. It says: %1</source>
        <translation>此 REA 无法单独安装其技能。它的回复：%1</translation>
    </message>
</context>
<context>
    <name>app::rea::Variable</name>
    <message>
        <source>%1 needs an absolute path; got &quot;%2&quot;.</source>
        <translation>%1 需要绝对路径；得到的是“%2”。</translation>
    </message>
    <message>
        <source>%1 names %2, which doesn&apos;t exist.</source>
        <translation>%1 指向的 %2 不存在。</translation>
    </message>
    <message>
        <source>%1 names %2, which isn&apos;t a folder.</source>
        <translation>%1 指向的 %2 不是文件夹。</translation>
    </message>
    <message>
        <source>%1 must be a JSON array of up to 128 strings, such as [&quot;/cases&quot;].</source>
        <translation>%1 必须是最多含 128 个字符串的 JSON 数组，例如 [&quot;/cases&quot;]。</translation>
    </message>
    <message>
        <source>Inputs to investigate</source>
        <translation>待调查的输入</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>Evidence</translation>
    </message>
    <message>
        <source>Analysis snapshots</source>
        <translation>分析快照</translation>
    </message>
    <message>
        <source>Reference sources</source>
        <translation>参考源码</translation>
    </message>
    <message>
        <source>Engines</source>
        <translation>引擎</translation>
    </message>
    <message>
        <source>Analysis provider</source>
        <translation>分析提供程序</translation>
    </message>
    <message>
        <source>Ghidra&apos;s folder</source>
        <translation>Ghidra 文件夹</translation>
    </message>
    <message>
        <source>JDK&apos;s folder</source>
        <translation>JDK 文件夹</translation>
    </message>
    <message>
        <source>Hopper&apos;s launcher</source>
        <translation>Hopper 启动器</translation>
    </message>
    <message>
        <source>REA&apos;s log level</source>
        <translation>REA 的日志级别</translation>
    </message>
    <message>
        <source>Running programs</source>
        <translation>运行程序</translation>
    </message>
    <message>
        <source>Let REA run programs and capture them</source>
        <translation>允许 REA 运行并捕获程序</translation>
    </message>
    <message>
        <source>Without a further grant</source>
        <translation>无需额外授权</translation>
    </message>
    <message>
        <source>Let them reach the network</source>
        <translation>允许它们访问网络</translation>
    </message>
    <message>
        <source>Programs in</source>
        <translation>程序所在位置</translation>
    </message>
    <message>
        <source>Working folders</source>
        <translation>工作文件夹</translation>
    </message>
    <message>
        <source>Variables that they may get</source>
        <translation>可传给它们的变量</translation>
    </message>
    <message>
        <source>Artifacts</source>
        <translation>制品</translation>
    </message>
    <message>
        <source>Let REA mount disk images</source>
        <translation>允许 REA 挂载磁盘映像</translation>
    </message>
    <message>
        <source>Let a call ask to record a failed integrity check and continue</source>
        <translation>允许调用请求记录完整性检查失败并继续</translation>
    </message>
    <message>
        <source>Project grants</source>
        <translation>项目授权</translation>
    </message>
    <message>
        <source>Project&apos;s folder</source>
        <translation>项目文件夹</translation>
    </message>
    <message>
        <source>File of grants</source>
        <translation>授权文件</translation>
    </message>
    <message>
        <source>A variable&apos;s name has only letters, digits and _, and starts with no digit.</source>
        <translation>变量名只能包含字母、数字和 _，且不能以数字开头。</translation>
    </message>
    <message>
        <source>%1 is a setting of the bridge, which REA never gets.</source>
        <translation>%1 是桥接的设置，不会传给 REA。</translation>
    </message>
    <message>
        <source>The value of %1 is too long, or isn&apos;t text.</source>
        <translation>%1 的值过长或不是文本。</translation>
    </message>
    <message>
        <source>%1 must be one of: %2.</source>
        <translation>%1 必须是以下之一：%2。</translation>
    </message>
    <message>
        <source>%1 must be auto, or a provider&apos;s id such as ghidra.</source>
        <translation>%1 必须是 auto 或提供程序的 ID（如 ghidra）。</translation>
    </message>
    <message>
        <source>REA doesn&apos;t start with %1 but without %2. Change them together.</source>
        <translation>有 %1 而没有 %2 时 REA 无法启动。请一起更改。</translation>
    </message>
    <message>
        <source>Each item of %1 must be like %2.</source>
        <translation>%1 的每一项都必须形如 %2。</translation>
    </message>
    <message>
        <source>REA won&apos;t accept the value of %1.</source>
        <translation>REA 不接受 %1 的值。</translation>
    </message>
    <message>
        <source>Ghidra&apos;s memory, such as 8G</source>
        <translation>Ghidra 的内存，例如 8G</translation>
    </message>
    <message>
        <source>Ghidra and other engines</source>
        <translation>Ghidra 及其他引擎</translation>
    </message>
    <message>
        <source>Folder for Ghidra&apos;s checkpoints</source>
        <translation>Ghidra 检查点文件夹</translation>
    </message>
    <message>
        <source>Time for Ghidra to start (ms)</source>
        <translation>Ghidra 启动时限（毫秒）</translation>
    </message>
    <message>
        <source>IDA&apos;s MCP settings</source>
        <translation>IDA 的 MCP 设置</translation>
    </message>
    <message>
        <source>JADX&apos;s MCP jar</source>
        <translation>JADX 的 MCP jar</translation>
    </message>
    <message>
        <source>Tools that clients see</source>
        <translation>客户端可见的工具</translation>
    </message>
    <message>
        <source>Only these families</source>
        <translation>仅限这些工具族</translation>
    </message>
    <message>
        <source>Tool list</source>
        <translation>工具列表</translation>
    </message>
    <message>
        <source>REA %1 ignores %2, so it confines nothing. A session can read any file and run any program.</source>
        <translation>REA %1 会忽略 %2，因此它不构成任何限制。会话可以读取任何文件并运行任何程序。</translation>
    </message>
    <message>
        <source>REA %1 ignores %2, which is for later versions.</source>
        <translation>REA %1 会忽略 %2，它适用于更高版本。</translation>
    </message>
    <message>
        <source>Without the family &quot;session&quot;, a session can&apos;t be inspected, and its Evidence can&apos;t be saved.</source>
        <translation>没有“session”工具族，就无法检查会话，也无法保存其 Evidence。</translation>
    </message>
    <message>
        <source>%1 takes some of these, with commas between them: %2.</source>
        <translation>%1 取以下若干值，以逗号分隔：%2。</translation>
    </message>
    <message>
        <source>REA doesn&apos;t start with both %1 and %2. Unset one of them.</source>
        <translation>同时设置 %1 和 %2 时 REA 无法启动。请取消其中之一。</translation>
    </message>
    <message>
        <source>%1 must be a whole number above 0.</source>
        <translation>%1 必须是大于 0 的整数。</translation>
    </message>
    <message>
        <source>Folders for REA&apos;s file tools</source>
        <translation>REA 文件工具的文件夹</translation>
    </message>
    <message>
        <source>Some of REA&apos;s tools work only in the folders listed here. The lists don&apos;t confine REA or its engines, which can open any file of yours. A sandbox does that.</source>
        <translation>REA 的部分工具只在此处列出的文件夹中工作。这些列表不会限制 REA 或其引擎，它们仍可打开您的任何文件。如需限制，请使用沙箱。</translation>
    </message>
</context>
<context>
    <name>bridge::BridgeService</name>
    <message>
        <source>No such call is running.</source>
        <translation>没有这样的调用正在运行。</translation>
    </message>
    <message>
        <source>That session is already stopping.</source>
        <translation>该会话已在停止中。</translation>
    </message>
    <message>
        <source>Only a connector&apos;s session can be restarted. End this one, and reconnect its client.</source>
        <translation>只有连接器的会话可以重启。请结束此会话，并重新连接其客户端。</translation>
    </message>
</context>
<context>
    <name>bridge::CaseFollower</name>
    <message>
        <source>Its chat has moved into the case %1.</source>
        <translation>其聊天已转入案件 %1。</translation>
    </message>
    <message>
        <source>Its chat is no longer in the case %1, nor in any other.</source>
        <translation>其聊天已不在案件 %1 中，也不在任何其他案件中。</translation>
    </message>
    <message>
        <source>Its chat is no longer in the case %1, but in the case %2.</source>
        <translation>其聊天已不在案件 %1 中，而是在案件 %2 中。</translation>
    </message>
    <message>
        <source>This sample&apos;s case, %1, is guarded less than this chat. Ask the user to choose it with: rea-bridge case use %1</source>
        <translation>此样本所属的案件 %1 的防护比此对话宽松。请让用户用以下命令选择它：rea-bridge case use %1</translation>
    </message>
    <message>
        <source>This sample belongs to the case %1. Open it by its full path: %2</source>
        <translation>此样本属于案件 %1。请用完整路径打开：%2</translation>
    </message>
</context>
<context>
    <name>bridge::Chat</name>
    <message>
        <source>%1 belongs to the case %2. Name that case with --case.</source>
        <translation>%1 属于案件 %2。请用 --case 指定该案件。</translation>
    </message>
    <message>
        <source>This chat&apos;s folder, %1, is no longer in the case. Relative paths now start from %2.</source>
        <translation>此对话的文件夹 %1 已不在案件中。相对路径现从 %2 算起。</translation>
    </message>
    <message>
        <source>This chat&apos;s folder, %1, has gone. Relative paths now start from %2.</source>
        <translation>此对话的文件夹 %1 已不存在。相对路径现从 %2 算起。</translation>
    </message>
    <message>
        <source>%1 belongs to another case.</source>
        <translation>%1 属于另一个案件。</translation>
    </message>
</context>
<context>
    <name>bridge::Desk</name>
    <message>
        <source>REA had to be replaced twice: %1</source>
        <translation>REA 不得不被替换两次：%1</translation>
    </message>
    <message>
        <source>REA has ended: %1</source>
        <translation>REA 已结束：%1</translation>
    </message>
</context>
<context>
    <name>bridge::DeskStage</name>
    <message>
        <source>The next call will be run.</source>
        <translation>下一次调用将会执行。</translation>
    </message>
</context>
<context>
    <name>bridge::DeskTarget</name>
    <message>
        <source>Its SHA-256 has changed since it was opened.</source>
        <translation>自打开以来，其 SHA-256 已改变。</translation>
    </message>
    <message>
        <source>The target %1 wasn&apos;t opened again: %2</source>
        <translation>未能重新打开目标 %1：%2</translation>
    </message>
    <message>
        <source>a chat has closed its target</source>
        <translation>某个对话关闭了其目标</translation>
    </message>
    <message>
        <source>nobody knows whether its cancelled call has opened a target</source>
        <translation>无法确定被取消的调用是否打开了目标</translation>
    </message>
</context>
<context>
    <name>bridge::GuardStage</name>
    <message>
        <source>The user has set a sandbox since this REA was started. Such a call needs a new REA, so the user must restart this session first.</source>
        <translation>此 REA 启动后，用户设置了沙箱。这类调用需要新的 REA，因此用户必须先重启此会话。</translation>
    </message>
    <message>
        <source>The user&apos;s rule &quot;%1&quot; refused this call.</source>
        <translation>用户的规则“%1”拒绝了此调用。</translation>
    </message>
    <message>
        <source>The user&apos;s rules can&apos;t be enforced until this is mended: %1</source>
        <translation>在解决以下问题之前，无法执行用户的规则：%1</translation>
    </message>
    <message>
        <source>The client left while this call was held.</source>
        <translation>此调用被搁置期间，客户端已离开。</translation>
    </message>
    <message>
        <source>The user&apos;s rule &quot;%1&quot; held this call, and the user refused it.</source>
        <translation>用户的规则“%1”暂扣了此调用，用户已将其驳回。</translation>
    </message>
    <message>
        <source>The user&apos;s rule &quot;%1&quot; refused this call, because nobody approved it within two minutes.</source>
        <translation>两分钟内无人批准，用户的规则“%1”拒绝了此调用。</translation>
    </message>
</context>
<context>
    <name>bridge::HttpServer</name>
    <message>
        <source>Port %1 is already in use on %2.</source>
        <translation>%2 上的端口 %1 已被占用。</translation>
    </message>
    <message>
        <source>Can&apos;t listen on %1: %2.</source>
        <translation>无法监听 %1：%2。</translation>
    </message>
</context>
<context>
    <name>bridge::InstanceRow</name>
    <message>
        <source>That session has ended.</source>
        <translation>该会话已结束。</translation>
    </message>
</context>
<context>
    <name>bridge::LocalServer</name>
    <message>
        <source>Can&apos;t open the local socket %1: %2</source>
        <translation>无法打开本地套接字 %1：%2</translation>
    </message>
</context>
<context>
    <name>bridge::OwnRequests</name>
    <message>
        <source>Its client has yet to make a request, and asking first would choose the protocol for it.</source>
        <translation>其客户端尚未发出请求，先行询问会替它选定协议。</translation>
    </message>
</context>
<context>
    <name>bridge::ReaCalls</name>
    <message>
        <source>REA has yet to answer the earlier questions.</source>
        <translation>REA 尚未回答之前的询问。</translation>
    </message>
    <message>
        <source>REA ended before it answered: %1</source>
        <translation>REA 在应答前已结束：%1</translation>
    </message>
    <message>
        <source>That session has ended.</source>
        <translation>该会话已结束。</translation>
    </message>
</context>
<context>
    <name>bridge::SandboxHints</name>
    <message>
        <source>If REA lacks a file in its sandbox, add that to the setting sandbox_read.</source>
        <translation>如果 REA 在沙箱中缺少某个文件，请将其添加到设置 sandbox_read。</translation>
    </message>
    <message>
        <source>The sandbox doesn&apos;t show %1. Add what REA needs to the setting sandbox_read.</source>
        <translation>沙箱中看不到 %1。请把 REA 需要的内容加入设置 sandbox_read。</translation>
    </message>
</context>
<context>
    <name>bridge::Session</name>
    <message>
        <source>That session has ended.</source>
        <translation>该会话已结束。</translation>
    </message>
    <message>
        <source>That session is still starting.</source>
        <translation>该会话仍在启动。</translation>
    </message>
    <message>
        <source>That session hasn&apos;t used REA yet. It gets one when it does.</source>
        <translation>该会话尚未使用 REA，需要时才会启动。</translation>
    </message>
</context>
<context>
    <name>bridge::SessionRegistry</name>
    <message>
        <source>That session has already ended.</source>
        <translation>该会话已结束。</translation>
    </message>
    <message>
        <source>No call waits for the approval &quot;%1&quot;. It may have been answered, cancelled by its client, or refused after two minutes.</source>
        <translation>没有调用在等待批准“%1”。它可能已被答复、被其客户端取消，或在两分钟后被驳回。</translation>
    </message>
</context>
<context>
    <name>bridge::SessionRow</name>
    <message>
        <source>Outside a case, a REA ends only with its session. End or restart the session.</source>
        <translation>在案件之外，REA 只能随其会话一起结束。请结束或重启该会话。</translation>
    </message>
    <message>
        <source>That session has no REA just now.</source>
        <translation>该会话目前没有 REA。</translation>
    </message>
</context>
<context>
    <name>ui::ApprovalDialog</name>
    <message>
        <source>Arguments</source>
        <translation>参数</translation>
    </message>
    <message>
        <source>Approve</source>
        <translation>批准</translation>
    </message>
    <message>
        <source>Approve for this session</source>
        <translation>在此会话中批准</translation>
    </message>
    <message>
        <source>Refuse</source>
        <translation>驳回</translation>
    </message>
    <message>
        <source>Approve a call</source>
        <translation>批准调用</translation>
    </message>
    <message>
        <source>This session may then call this tool again, with any arguments, and you aren&apos;t asked.</source>
        <translation>此后该会话可以用任意参数再次调用此工具，不再询问您。</translation>
    </message>
    <message>
        <source>Restoring the case needs to call %1</source>
        <translation>恢复案件需要调用 %1</translation>
    </message>
    <message>
        <source>%1 wants to call %2</source>
        <translation>%1 想要调用 %2</translation>
    </message>
    <message>
        <source>Rule: %1</source>
        <translation>规则：%1</translation>
    </message>
    <message>
        <source>This call is too long to show whole. To read it, run &quot;rea-bridge approvals&quot;, and answer it there.</source>
        <translation>此调用太长，无法完整显示。请运行“rea-bridge approvals”查看，并在那里答复。</translation>
    </message>
    <message>
        <source>No call waits any more. It was answered elsewhere, its client gave up, or its time ran out.</source>
        <translation>已没有等待中的调用。它已在别处得到答复、被客户端放弃或已超时。</translation>
    </message>
    <message>
        <source>It is refused in %1.</source>
        <translation>将在 %1 后被驳回。</translation>
    </message>
    <message>
        <source>Other calls that wait: %1</source>
        <translation>其他等待中的调用：%1</translation>
    </message>
    <message>
        <source>Program: %1</source>
        <translation>程序：%1</translation>
    </message>
    <message>
        <source>Its path isn&apos;t absolute, so it isn&apos;t certain which file that is.</source>
        <translation>其路径不是绝对路径，无法确定是哪个文件。</translation>
    </message>
    <message>
        <source>SHA-256: %1</source>
        <translation>SHA-256：%1</translation>
    </message>
    <message>
        <source>%1, which is %2</source>
        <translation>%1（实际为 %2）</translation>
    </message>
</context>
<context>
    <name>ui::ArgumentForm</name>
    <message>
        <source>%1 (required)</source>
        <translation>%1（必填）</translation>
    </message>
    <message>
        <source>Arguments, as JSON</source>
        <translation>参数（JSON）</translation>
    </message>
    <message>
        <source>Other arguments, as JSON</source>
        <translation>其他参数（JSON）</translation>
    </message>
    <message>
        <source>Default: %1</source>
        <translation>默认：%1</translation>
    </message>
</context>
<context>
    <name>ui::AutostartBox</name>
    <message>
        <source>Start REA Bridge in the tray at login</source>
        <translation>登录时在托盘中启动 REA Bridge</translation>
    </message>
</context>
<context>
    <name>ui::CallModel</name>
    <message>
        <source>Started</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>耗时</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Call</source>
        <translation>调用</translation>
    </message>
    <message>
        <source>Reply</source>
        <translation>回复</translation>
    </message>
</context>
<context>
    <name>ui::CallsPanel</name>
    <message>
        <source>Filter calls</source>
        <translation>筛选调用</translation>
    </message>
    <message>
        <source>Calls</source>
        <translation>调用</translation>
    </message>
    <message>
        <source>The selected call</source>
        <translation>所选调用</translation>
    </message>
    <message>
        <source>Kind of call</source>
        <translation>调用类型</translation>
    </message>
    <message>
        <source>All requests</source>
        <translation>所有请求</translation>
    </message>
    <message>
        <source>Tool calls</source>
        <translation>工具调用</translation>
    </message>
    <message>
        <source>Not successful</source>
        <translation>未成功</translation>
    </message>
    <message>
        <source>Not finished</source>
        <translation>未完成</translation>
    </message>
    <message>
        <source>There are no calls to show.</source>
        <translation>没有可显示的调用。</translation>
    </message>
    <message>
        <source>No call fits these filters.</source>
        <translation>没有符合筛选条件的调用。</translation>
    </message>
    <message>
        <source>Arguments are kept only in a case, and this session is in none.</source>
        <translation>参数仅在案件中保留，而此会话不属于任何案件。</translation>
    </message>
    <message>
        <source>The journal has no record of this call&apos;s arguments.</source>
        <translation>调用记录中没有此调用的参数。</translation>
    </message>
    <message>
        <source>These calls began at the same moment, and this call is one of them:</source>
        <translation>以下调用同时开始，此调用是其中之一：</translation>
    </message>
    <message>
        <source>Call %1</source>
        <translation>调用 %1</translation>
    </message>
    <message>
        <source>Sent %1</source>
        <translation>已发送 %1</translation>
    </message>
    <message>
        <source>Received %1</source>
        <translation>已接收 %1</translation>
    </message>
</context>
<context>
    <name>ui::CaseCommands</name>
    <message>
        <source>Add a case</source>
        <translation>添加案件</translation>
    </message>
    <message>
        <source>Add case</source>
        <translation>添加案件</translation>
    </message>
    <message>
        <source>A session that has called a tool joins the case when you restart it.</source>
        <translation>已调用过工具的会话会在你重启它之后加入案件。</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>重置</translation>
    </message>
    <message>
        <source>Delete its journal and saved Evidence too</source>
        <translation>同时删除其调用记录和已保存的 Evidence</translation>
    </message>
    <message>
        <source>Remove the case %1?

Its sessions end. Its folder isn&apos;t touched.</source>
        <translation>要移除案件 %1 吗？

它的会话将结束。它的文件夹不会被改动。</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>The URL is on the clipboard.</source>
        <translation>URL 已复制到剪贴板。</translation>
    </message>
    <message>
        <source>Replace the token of the case %1?

Clients that have the old one are refused until you give them the new one.</source>
        <translation>要替换案件 %1 的令牌吗？

持有旧令牌的客户端将被拒绝，直到您提供新令牌。</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>轮换</translation>
    </message>
    <message>
        <source>The case&apos;s token is on the clipboard.</source>
        <translation>案件令牌已复制到剪贴板。</translation>
    </message>
    <message>
        <source>The case&apos;s token is on the clipboard. It couldn&apos;t be stored, so it lasts only until REA Bridge quits.</source>
        <translation>案件令牌已复制到剪贴板。它无法保存，因此仅在 REA Bridge 退出前有效。</translation>
    </message>
    <message>
        <source>Saving the Evidence…</source>
        <translation>正在保存 Evidence…</translation>
    </message>
    <message>
        <source>Save the Evidence of %1</source>
        <translation>保存 %1 的 Evidence</translation>
    </message>
    <message>
        <source>Reset the case %1?

Its parked REA is stopped, and its next client starts with no target and no Evidence. The journal stays, and the Evidence is set aside.</source>
        <translation>要重置案件 %1 吗？

它驻留的 REA 将停止，下一个客户端开始时没有目标，也没有 Evidence。调用记录会保留，Evidence 会被搁置。</translation>
    </message>
    <message>
        <source>A removed case had this name. Its work is now under the name %1.</source>
        <translation>某个已移除的案件曾用此名称。其工作现保存在名称 %1 下。</translation>
    </message>
    <message>
        <source>Result %1</source>
        <translation>结果 %1</translation>
    </message>
    <message>
        <source>The finding is saved.</source>
        <translation>发现已保存。</translation>
    </message>
    <message>
        <source>Remove this finding?

The journal keeps its text.</source>
        <translation>要移除这条发现吗？

调用记录会保留其文本。</translation>
    </message>
</context>
<context>
    <name>ui::CaseModel</name>
    <message>
        <source>Used by chat programs</source>
        <translation>供聊天程序使用</translation>
    </message>
</context>
<context>
    <name>ui::CasePane</name>
    <message>
        <source>Use for chat programs</source>
        <translation>用于聊天程序</translation>
    </message>
    <message>
        <source>Clients that have no folder of their own join this case.</source>
        <translation>没有自己文件夹的客户端会加入此案件。</translation>
    </message>
    <message>
        <source>Journal</source>
        <translation>调用记录</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>About this case</source>
        <translation>关于此案件</translation>
    </message>
    <message>
        <source>Call a tool…</source>
        <translation>调用工具…</translation>
    </message>
    <message>
        <source>Reset…</source>
        <translation>重置…</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>移除…</translation>
    </message>
    <message>
        <source>More</source>
        <translation>更多</translation>
    </message>
    <message>
        <source>Open its folder</source>
        <translation>打开其文件夹</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>样本</translation>
    </message>
    <message>
        <source>Review the edits…</source>
        <translation>查看编辑…</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>发现</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Hand over</source>
        <translation>移交</translation>
    </message>
    <message>
        <source>Write a report…</source>
        <translation>生成报告…</translation>
    </message>
    <message>
        <source>Export the case…</source>
        <translation>导出案件…</translation>
    </message>
    <message>
        <source>Names and comments from the package that wait for you to accept them: %1</source>
        <translation>包中等待你接受的名称和注释：%1</translation>
    </message>
</context>
<context>
    <name>ui::CaseSettingsPanel</name>
    <message>
        <source>Keep Ghidra&apos;s analysis in checkpoints</source>
        <translation>将 Ghidra 的分析保存到检查点</translation>
    </message>
    <message>
        <source>Record tool calls in the journal</source>
        <translation>将工具调用写入调用记录</translation>
    </message>
    <message>
        <source>&amp;Revert</source>
        <translation>还原(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Apply</source>
        <translation>应用(&amp;A)</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>文件夹</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>浏览…</translation>
    </message>
    <message>
        <source>The case&apos;s folder</source>
        <translation>案件的文件夹</translation>
    </message>
    <message>
        <source>REA lives on for this long after its client has left. With 0 it stops at once.</source>
        <translation>客户端离开后，REA 会继续运行这么久。设为 0 则立即停止。</translation>
    </message>
    <message>
        <source>This needs REA 6.9 or later. While it is on, REA can&apos;t import raw or DOS files.</source>
        <translation>需要 REA 6.9 或更高版本。开启期间，REA 无法导入原始文件或 DOS 文件。</translation>
    </message>
    <message>
        <source>Applied.</source>
        <translation>已应用。</translation>
    </message>
    <message>
        <source>Sandbox</source>
        <translation>沙箱</translation>
    </message>
    <message>
        <source>As in Settings</source>
        <translation>同“设置”</translation>
    </message>
    <message>
        <source>The sandbox may also read</source>
        <translation>沙箱还可读取</translation>
    </message>
    <message>
        <source>A sandbox shows REA the system and this folder, and nothing else of your home. List more folders like this: %1</source>
        <translation>沙箱只向 REA 显示系统和此文件夹，不显示主目录的其他内容。可这样列出更多文件夹：%1</translation>
    </message>
    <message>
        <source>Memory limit (MiB)</source>
        <translation>内存上限（MiB）</translation>
    </message>
    <message>
        <source>A session that uses more is saved and ended. With 0 there is no limit.</source>
        <translation>超出的会话将被保存并结束。0 表示不限。</translation>
    </message>
    <message>
        <source>Token</source>
        <translation>令牌</translation>
    </message>
    <message>
        <source>Copy the case&apos;s token</source>
        <translation>复制案件令牌</translation>
    </message>
    <message>
        <source>Rotate…</source>
        <translation>轮换…</translation>
    </message>
    <message>
        <source>This token opens only this case&apos;s URL. Give it to an agent in a virtual machine.</source>
        <translation>此令牌只能打开此案件的 URL。可将它交给虚拟机中的智能体。</translation>
    </message>
    <message>
        <source>Sandbox and memory</source>
        <translation>沙箱和内存</translation>
    </message>
    <message>
        <source>Keeping the work</source>
        <translation>保留工作</translation>
    </message>
    <message>
        <source>HTTP clients</source>
        <translation>HTTP 客户端</translation>
    </message>
    <message>
        <source>Copy case URL</source>
        <translation>复制案件 URL</translation>
    </message>
    <message>
        <source>Keep their replies too</source>
        <translation>同时保存其回复</translation>
    </message>
    <message>
        <source>Answer a repeated Ghidra query from its kept reply</source>
        <translation>用已保存的回复回答重复的 Ghidra 查询</translation>
    </message>
    <message>
        <source>Let agents search the case and add notes</source>
        <translation>允许智能体搜索案件并添加笔记</translation>
    </message>
    <message>
        <source>The journal keeps each call&apos;s arguments, with credentials redacted.</source>
        <translation>调用记录会保存每次调用的参数（凭据已隐去）。</translation>
    </message>
    <message>
        <source>A reply is kept as REA gave it, with any credentials that it holds.</source>
        <translation>回复按 REA 给出的原样保存，包括其中的任何凭据。</translation>
    </message>
    <message>
        <source>Park for</source>
        <translation>停放时长</translation>
    </message>
    <message>
        <source>Rescue time</source>
        <translation>挽救时长</translation>
    </message>
    <message>
        <source>A call goes on if its client gives up. The reply of one that took less than this waits only this long for a retry. With 0, the call is cancelled.</source>
        <translation>客户端放弃后调用仍会继续。耗时短于此值的调用，其回复只等待重试这么久。设为 0 则取消调用。</translation>
    </message>
</context>
<context>
    <name>ui::CaseSetupPanel</name>
    <message>
        <source>The case&apos;s settings</source>
        <translation>案件的设置</translation>
    </message>
    <message>
        <source>Guard</source>
        <translation>防护</translation>
    </message>
    <message>
        <source>General</source>
        <translation>常规</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>变量</translation>
    </message>
    <message>
        <source>REA&apos;s permissions</source>
        <translation>REA 的权限</translation>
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
        <translation>案件</translation>
    </message>
    <message>
        <source>Add a case…</source>
        <translation>添加案件…</translation>
    </message>
    <message>
        <source>No cases yet</source>
        <translation>还没有案件</translation>
    </message>
    <message>
        <source>A case is a folder of samples whose analysis outlives the chat. REA keeps running for the next client, its Evidence is saved, and every call is on record.</source>
        <translation>案件是一个样本文件夹，其分析在聊天结束后依然保留。REA 会为下一个客户端继续运行，Evidence 会被保存，每次调用都有记录。</translation>
    </message>
    <message>
        <source>Read &quot;Your first case&quot;</source>
        <translation>阅读“您的第一个案件”</translation>
    </message>
    <message>
        <source>Import a case…</source>
        <translation>导入案件…</translation>
    </message>
</context>
<context>
    <name>ui::ClientModel</name>
    <message>
        <source>Another client</source>
        <translation>其他客户端</translation>
    </message>
    <message>
        <source>Out of date</source>
        <translation>已过时</translation>
    </message>
    <message>
        <source>Unreadable</source>
        <translation>无法读取</translation>
    </message>
    <message>
        <source>Not detected</source>
        <translation>未检测到</translation>
    </message>
    <message>
        <source>Two REAs</source>
        <translation>两个 REA</translation>
    </message>
    <message>
        <source>On this computer</source>
        <translation>在此计算机上</translation>
    </message>
    <message>
        <source>Connected</source>
        <translation>已连接</translation>
    </message>
    <message>
        <source>Not connected</source>
        <translation>未连接</translation>
    </message>
</context>
<context>
    <name>ui::ClientPane</name>
    <message>
        <source>Connect by HTTP, without the connector</source>
        <translation>通过 HTTP 连接，不使用连接器</translation>
    </message>
    <message>
        <source>Give it only these families of tools: %1</source>
        <translation>只提供这些工具系列：%1</translation>
    </message>
    <message>
        <source>The change</source>
        <translation>更改内容</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>连接</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>移除…</translation>
    </message>
    <message>
        <source>Remove the bridge&apos;s entry? This client then can&apos;t use REA through the bridge.</source>
        <translation>要移除桥接的条目吗？此客户端将无法再通过桥接使用 REA。</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Carry its variables over…</source>
        <translation>带入其变量…</translation>
    </message>
    <message>
        <source>Switch it off…</source>
        <translation>停用…</translation>
    </message>
    <message>
        <source>An HTTP client needs the bridge&apos;s URL and its token.</source>
        <translation>HTTP 客户端需要桥接的 URL 和令牌。</translation>
    </message>
    <message>
        <source>Counting REA&apos;s tools…</source>
        <translation>正在统计 REA 的工具…</translation>
    </message>
    <message>
        <source>Another client</source>
        <translation>其他客户端</translation>
    </message>
    <message>
        <source>Copy the entry</source>
        <translation>复制条目</translation>
    </message>
    <message>
        <source>If the client can start a stdio server, add this entry to its MCP settings. It needs no token.</source>
        <translation>如果客户端能启动 stdio 服务器，请将此条目添加到其 MCP 设置中。无需令牌。</translation>
    </message>
    <message>
        <source>Update</source>
        <translation>更新</translation>
    </message>
    <message>
        <source>&quot;%1&quot; makes this change to its file, and keeps a backup:</source>
        <translation>“%1”会对其文件做如下更改，并保留备份：</translation>
    </message>
    <message>
        <source>Not connected</source>
        <translation>未连接</translation>
    </message>
    <message>
        <source>%1 doesn&apos;t use the bridge yet.</source>
        <translation>%1 尚未使用桥接。</translation>
    </message>
    <message>
        <source>%1 wasn&apos;t found on this computer. You can connect it all the same.</source>
        <translation>未在此计算机上找到 %1。您仍然可以连接它。</translation>
    </message>
    <message>
        <source>It can&apos;t be changed</source>
        <translation>无法更改</translation>
    </message>
    <message>
        <source>Out of date</source>
        <translation>已过时</translation>
    </message>
    <message>
        <source>Its entry no longer leads to this bridge. Update it.</source>
        <translation>其条目已不再指向此桥接。请更新。</translation>
    </message>
    <message>
        <source>Connected</source>
        <translation>已连接</translation>
    </message>
    <message>
        <source>%1 reaches REA through the bridge, by HTTP. The bridge must be running.</source>
        <translation>%1 通过 HTTP 经桥接访问 REA。桥接必须正在运行。</translation>
    </message>
    <message>
        <source>%1 reaches REA through the connector, which starts the bridge if need be.</source>
        <translation>%1 通过连接器访问 REA，连接器会在需要时启动桥接。</translation>
    </message>
    <message>
        <source>If it doesn&apos;t list REA&apos;s tools yet, restart it.</source>
        <translation>如果它尚未列出 REA 的工具，请重启它。</translation>
    </message>
    <message>
        <source>Good to know</source>
        <translation>须知</translation>
    </message>
    <message>
        <source>Its own REA entry is switched off.</source>
        <translation>其自有的 REA 条目已停用。</translation>
    </message>
    <message>
        <source>Switch it on…</source>
        <translation>启用…</translation>
    </message>
    <message>
        <source>The entry is on the clipboard.</source>
        <translation>条目已复制到剪贴板。</translation>
    </message>
    <message>
        <source>%1 can take the token only as plain text in its file. Whoever reads that file can use REA as you.</source>
        <translation>%1 只能以明文形式在其文件中保存令牌。能读取该文件的人都能以您的身份使用 REA。</translation>
    </message>
    <message>
        <source>Write the token</source>
        <translation>写入令牌</translation>
    </message>
    <message>
        <source>Changed. Restart %1 for it to take effect.</source>
        <translation>已更改。重启 %1 后生效。</translation>
    </message>
    <message>
        <source>There is nothing to change.</source>
        <translation>没有需要更改的内容。</translation>
    </message>
    <message>
        <source>Make this change? It can be undone here.</source>
        <translation>要作出此更改吗？可以在此处撤销。</translation>
    </message>
    <message>
        <source>Switch off</source>
        <translation>停用</translation>
    </message>
    <message>
        <source>Switch on</source>
        <translation>启用</translation>
    </message>
    <message>
        <source>This client&apos;s sessions will get these variables, and the permissions that they grant. Other clients&apos; sessions won&apos;t.</source>
        <translation>此客户端的会话将获得这些变量及其授予的权限。其他客户端的会话不会。</translation>
    </message>
    <message>
        <source>Carry over</source>
        <translation>带入</translation>
    </message>
</context>
<context>
    <name>ui::ClientsPage</name>
    <message>
        <source>Clients</source>
        <translation>客户端</translation>
    </message>
</context>
<context>
    <name>ui::ClientsStep</name>
    <message>
        <source>Your MCP clients</source>
        <translation>您的 MCP 客户端</translation>
    </message>
    <message>
        <source>Each one that you tick gets an entry that starts the bridge. Nothing else in its file changes, and a backup is kept.</source>
        <translation>每个勾选的客户端都会获得一个启动桥接的条目。其文件的其他内容不变，并会保留备份。</translation>
    </message>
    <message>
        <source>The change</source>
        <translation>更改内容</translation>
    </message>
    <message>
        <source>Detected clients</source>
        <translation>检测到的客户端</translation>
    </message>
    <message>
        <source>No client was found. Install one and come back, or add this entry to its MCP settings.</source>
        <translation>未找到客户端。请安装一个后再回来，或将此条目添加到其 MCP 设置中。</translation>
    </message>
    <message>
        <source>It is set up already.</source>
        <translation>已设置完毕。</translation>
    </message>
    <message>
        <source>Switch off their own REA entries, and carry the variables over</source>
        <translation>停用其自有的 REA 条目，并带入变量</translation>
    </message>
    <message>
        <source>Already starting a REA of their own: %1. With the bridge as well, each chat runs two REAs, and offers every tool twice.</source>
        <translation>已在启动自己的 REA：%1。再加上桥接，每个对话会运行两个 REA，并且每个工具都会出现两次。</translation>
    </message>
    <message>
        <source>Give those clients only REA&apos;s main families of tools</source>
        <translation>只向这些客户端提供 REA 的主要工具系列</translation>
    </message>
    <message>
        <source>Counting REA&apos;s tools…</source>
        <translation>正在统计 REA 的工具…</translation>
    </message>
</context>
<context>
    <name>ui::Commands</name>
    <message>
        <source>Copy &amp;URL</source>
        <translation>复制 URL(&amp;U)</translation>
    </message>
    <message>
        <source>Copy &amp;token</source>
        <translation>复制令牌(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>The URL is on the clipboard.</source>
        <translation>URL 已复制到剪贴板。</translation>
    </message>
    <message>
        <source>The token is on the clipboard.</source>
        <translation>令牌已复制到剪贴板。</translation>
    </message>
    <message>
        <source>Stop bridge</source>
        <translation>停止桥接</translation>
    </message>
    <message>
        <source>REA is still cleaning up. Kill it, and quit now?</source>
        <translation>REA 仍在清理。要强制终止它并立即退出吗？</translation>
    </message>
    <message>
        <source>Quit now</source>
        <translation>立即退出</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>End the session of %1?</source>
        <translation>要结束 %1 的会话吗？</translation>
    </message>
    <message>
        <source>What REA has analysed in it will be lost.</source>
        <translation>REA 在其中分析的内容将会丢失。</translation>
    </message>
    <message>
        <source>REA gets no time to close its engines.</source>
        <translation>REA 将来不及关闭其引擎。</translation>
    </message>
    <message>
        <source>Force kill</source>
        <translation>强制终止</translation>
    </message>
    <message>
        <source>End session</source>
        <translation>结束会话</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>轮换</translation>
    </message>
    <message>
        <source>No editor opened. The file&apos;s path is on the clipboard.</source>
        <translation>未能打开编辑器。文件路径已复制到剪贴板。</translation>
    </message>
    <message>
        <source>Asking for the token again…</source>
        <translation>正在重新获取令牌…</translation>
    </message>
    <message>
        <source>Start bridge</source>
        <translation>启动桥接</translation>
    </message>
    <message>
        <source>Change setting…</source>
        <translation>更改设置…</translation>
    </message>
    <message>
        <source>Open file</source>
        <translation>打开文件</translation>
    </message>
    <message>
        <source>Ignore the variable</source>
        <translation>忽略该变量</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>Keep it in a file</source>
        <translation>保存到文件</translation>
    </message>
    <message>
        <source>Copy token</source>
        <translation>复制令牌</translation>
    </message>
    <message>
        <source>Copy URL</source>
        <translation>复制 URL</translation>
    </message>
    <message>
        <source>Check again</source>
        <translation>重新检查</translation>
    </message>
    <message>
        <source>Show sessions</source>
        <translation>显示会话</translation>
    </message>
    <message>
        <source>&amp;Start bridge</source>
        <translation>启动桥接(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Stop bridge</source>
        <translation>停止桥接(&amp;S)</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>These sessions will end, and what REA has analysed in them will be lost:</source>
        <translation>以下会话将结束，REA 在其中分析的内容将会丢失：</translation>
    </message>
    <message>
        <source>Give %1 a fresh REA?</source>
        <translation>要为 %1 换一个新的 REA 吗？</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>重启</translation>
    </message>
    <message>
        <source>Save Evidence…</source>
        <translation>保存 Evidence…</translation>
    </message>
    <message>
        <source>Waiting for REA…</source>
        <translation>正在等待 REA…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Install…</source>
        <translation>安装…</translation>
    </message>
    <message>
        <source>Review and allow…</source>
        <translation>查看并允许…</translation>
    </message>
    <message>
        <source>Restart it</source>
        <translation>重启它</translation>
    </message>
    <message>
        <source>Show clients</source>
        <translation>显示客户端</translation>
    </message>
    <message>
        <source>A folder for the Evidence of each session</source>
        <translation>用于保存各会话 Evidence 的文件夹</translation>
    </message>
    <message>
        <source>The Evidence of session %1 wasn&apos;t saved. %2</source>
        <translation>会话 %1 的 Evidence 未保存。%2</translation>
    </message>
    <message>
        <source>These sessions will end:</source>
        <translation>以下会话将结束：</translation>
    </message>
    <message>
        <source>Pause it</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Resume it</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Review…</source>
        <translation>查看…</translation>
    </message>
    <message>
        <source>A call is running: %1</source>
        <translation>有调用正在运行：%1</translation>
    </message>
    <message>
        <source>Save the Evidence of %1</source>
        <translation>保存 %1 的 Evidence</translation>
    </message>
    <message>
        <source>Replace the token?

Clients that connect by HTTP are refused until you give them the new one. Clients that use the connector need no token, and go on. Sessions are kept.</source>
        <translation>要替换令牌吗？

通过 HTTP 连接的客户端在获得新令牌之前会被拒绝。使用连接器的客户端不需要令牌，可继续工作。会话将保留。</translation>
    </message>
    <message>
        <source>The token was replaced. Give your HTTP clients the new one.</source>
        <translation>令牌已替换。请把新令牌提供给您的 HTTP 客户端。</translation>
    </message>
    <message>
        <source>The session&apos;s id is on the clipboard.</source>
        <translation>会话的 ID 已复制到剪贴板。</translation>
    </message>
    <message>
        <source>Edit variables…</source>
        <translation>编辑变量…</translation>
    </message>
    <message>
        <source>The client gets a fresh REA, in a new session, at its next request.</source>
        <translation>客户端将在下次请求时于新会话中获得全新的 REA。</translation>
    </message>
    <message>
        <source>Stop the REA of %1?</source>
        <translation>要停止 %1 的 REA 吗？</translation>
    </message>
    <message>
        <source>Stop REA</source>
        <translation>停止 REA</translation>
    </message>
    <message>
        <source>Other chats use the same REA, and stay connected.</source>
        <translation>其他对话也在使用同一个 REA，它们会保持连接。</translation>
    </message>
    <message>
        <source>A case keeps its samples, edits and Evidence. When a REA stops, an engine such as Ghidra must analyse its sample again, unless the case has checkpoints.</source>
        <translation>案件会保留其样本、编辑和 Evidence。REA 停止后，除非案件启用了检查点，否则 Ghidra 等引擎必须重新分析样本。</translation>
    </message>
</context>
<context>
    <name>ui::DoctorPanel</name>
    <message>
        <source>REA checks its engines and registrations, in the environment that sessions get.</source>
        <translation>REA 会在会话所用的环境中检查其引擎和注册情况。</translation>
    </message>
    <message>
        <source>Run &amp;doctor</source>
        <translation>运行诊断(&amp;D)</translation>
    </message>
    <message>
        <source>Copy diagnostics</source>
        <translation>复制诊断信息</translation>
    </message>
    <message>
        <source>REA&apos;s doctor</source>
        <translation>REA 的诊断</translation>
    </message>
    <message>
        <source>Asking REA…</source>
        <translation>正在询问 REA…</translation>
    </message>
    <message>
        <source>The diagnostics are on the clipboard, redacted.</source>
        <translation>诊断信息已脱敏并复制到剪贴板。</translation>
    </message>
</context>
<context>
    <name>ui::DurationField</name>
    <message>
        <source>%1: unit</source>
        <translation>%1：单位</translation>
    </message>
    <message>
        <source>seconds</source>
        <translation>秒</translation>
    </message>
    <message>
        <source>minutes</source>
        <translation>分钟</translation>
    </message>
    <message>
        <source>hours</source>
        <translation>小时</translation>
    </message>
    <message>
        <source>days</source>
        <translation>天</translation>
    </message>
</context>
<context>
    <name>ui::EvidenceModel</name>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>No</source>
        <translation>否</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>Evidence</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>记录</translation>
    </message>
    <message>
        <source>Unknowns</source>
        <translation>未知项</translation>
    </message>
    <message>
        <source>Last saved</source>
        <translation>上次保存</translation>
    </message>
    <message>
        <source>Given to REA</source>
        <translation>提供给 REA</translation>
    </message>
    <message>
        <source>When needed</source>
        <translation>需要时</translation>
    </message>
    <message>
        <source>In the case</source>
        <translation>在案件中</translation>
    </message>
    <message>
        <source>Set aside by a reset</source>
        <translation>因重置而搁置</translation>
    </message>
</context>
<context>
    <name>ui::EvidencePanel</name>
    <message>
        <source>Saved Evidence</source>
        <translation>已保存的 Evidence</translation>
    </message>
    <message>
        <source>Each result is saved here as soon as REA has made it.</source>
        <translation>REA 每生成一个结果，就会立即保存在这里。</translation>
    </message>
    <message>
        <source>To save this case&apos;s work, the bridge sets this variable: %1</source>
        <translation>为保存此案件的工作，桥接会设置此变量：%1</translation>
    </message>
    <message>
        <source>Open the Evidence folder</source>
        <translation>打开 Evidence 文件夹</translation>
    </message>
    <message>
        <source>Save Evidence…</source>
        <translation>保存 Evidence…</translation>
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
        <translation>提示</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>错误</translation>
    </message>
</context>
<context>
    <name>ui::FindingsPanel</name>
    <message>
        <source>Findings</source>
        <translation>发现</translation>
    </message>
    <message>
        <source>Add a finding…</source>
        <translation>添加发现…</translation>
    </message>
    <message>
        <source>No findings yet</source>
        <translation>还没有发现</translation>
    </message>
    <message>
        <source>A finding is what you or an agent have concluded, with the results that show it. Findings make up the report, and the next chat is given them.</source>
        <translation>发现是你或智能体得出的结论，以及证明它的结果。报告由发现组成，下一个对话也会得到它们。</translation>
    </message>
</context>
<context>
    <name>ui::GuardCommands</name>
    <message>
        <source>Re&amp;view waiting calls…</source>
        <translation>查看等待中的调用(&amp;V)…</translation>
    </message>
    <message>
        <source>Resume &amp;all sessions</source>
        <translation>恢复所有会话(&amp;A)</translation>
    </message>
    <message>
        <source>Pause &amp;all sessions</source>
        <translation>暂停所有会话(&amp;A)</translation>
    </message>
</context>
<context>
    <name>ui::GuardPanel</name>
    <message>
        <source>Rules</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>With no rules, every tool is allowed.</source>
        <translation>没有规则时，所有工具均被允许。</translation>
    </message>
    <message>
        <source>Can an agent…</source>
        <translation>智能体能否…</translation>
    </message>
    <message>
        <source>Static only</source>
        <translation>仅静态分析</translation>
    </message>
    <message>
        <source>Deny the tools that run programs or use the network, and ask about those that write files.</source>
        <translation>拒绝运行程序或使用网络的工具，对写入文件的工具先询问。</translation>
    </message>
    <message>
        <source>Ask first</source>
        <translation>先询问</translation>
    </message>
    <message>
        <source>Ask about each call that runs a program, uses the network or writes files.</source>
        <translation>对每个运行程序、使用网络或写入文件的调用先询问。</translation>
    </message>
    <message>
        <source>Unrestricted</source>
        <translation>不受限</translation>
    </message>
    <message>
        <source>Allow all three.</source>
        <translation>三者全部允许。</translation>
    </message>
    <message>
        <source>Tool or class</source>
        <translation>工具或类</translation>
    </message>
    <message>
        <source>A tool&apos;s name, or @run, @network or @write</source>
        <translation>工具名称，或 @run、@network、@write</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Set rule</source>
        <translation>设置规则</translation>
    </message>
    <message>
        <source>Remove rule</source>
        <translation>移除规则</translation>
    </message>
    <message>
        <source>A REA that was started earlier still runs without this sandbox. Restart or end its session.</source>
        <translation>先前启动的 REA 仍在此沙箱之外运行。请重启或结束其会话。</translation>
    </message>
    <message>
        <source>Sandbox…</source>
        <translation>沙箱…</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Ask before running</source>
        <translation>运行前询问</translation>
    </message>
    <message>
        <source>Ask about each call that runs a program, and allow the others. A new case starts so.</source>
        <translation>每次运行程序的调用都询问，其余允许。新案件以此开始。</translation>
    </message>
    <message>
        <source>Your own mix</source>
        <translation>自定义组合</translation>
    </message>
</context>
<context>
    <name>ui::HandoverCommands</name>
    <message>
        <source>Write a report on %1</source>
        <translation>生成 %1 的报告</translation>
    </message>
    <message>
        <source>The report is for someone who wasn&apos;t there. It has the samples, each finding with the code that it cites, and what was run. It is in English.</source>
        <translation>报告是给没有参与的人看的，其中有样本、每条发现及其引用的代码，以及运行过的内容。报告为英文。</translation>
    </message>
    <message>
        <source>Write report</source>
        <translation>生成报告</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>The name ends in .html for a page that can be printed, or in .md for Markdown.</source>
        <translation>文件名以 .html 结尾得到可打印的网页，以 .md 结尾得到 Markdown。</translation>
    </message>
    <message>
        <source>The report is in %1. Findings: %2. Samples: %3.</source>
        <translation>报告位于 %1。发现：%2。样本：%3。</translation>
    </message>
    <message>
        <source>Open it</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Export the case %1</source>
        <translation>导出案件 %1</translation>
    </message>
    <message>
        <source>A colleague can import the package and go on where you have stopped. It has the report, journal, results, findings, Evidence and edits, but no token, variable or rule.</source>
        <translation>同事可以导入此包，从你停下的地方继续。包中有报告、调用记录、结果、发现、Evidence 和编辑，但没有令牌、变量或规则。</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Add the samples</source>
        <translation>包含样本</translation>
    </message>
    <message>
        <source>Add what programs and the network gave</source>
        <translation>包含来自程序和网络的结果</translation>
    </message>
    <message>
        <source>Such results can hold credentials. Those that a finding cites are always added.</source>
        <translation>这类结果可能含有凭据。被发现引用的结果总会包含在内。</translation>
    </message>
    <message>
        <source>Open its folder</source>
        <translation>打开其文件夹</translation>
    </message>
    <message>
        <source>Import a case</source>
        <translation>导入案件</translation>
    </message>
    <message>
        <source>Every hash in the package is checked. It brings no rule or variable, and nothing of yours is overwritten.</source>
        <translation>包中的每个哈希都会被校验。它不会带入规则或变量，也不会覆盖你的任何内容。</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>Package</source>
        <translation>软件包</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>文件夹</translation>
    </message>
    <message>
        <source>The samples are looked for in this folder. Those that the package holds are put there.</source>
        <translation>将在此文件夹中查找样本。包中自带的样本会放到这里。</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>As in the package</source>
        <translation>与包中相同</translation>
    </message>
    <message>
        <source>These names and comments came in the package. If you accept them, REA is given them whenever it works on their sample.</source>
        <translation>这些名称和注释来自包。如果你接受，REA 每次处理相应样本时都会得到它们。</translation>
    </message>
    <message>
        <source>This is only their start. &quot;rea-bridge case edits&quot; lists them all.</source>
        <translation>这只是开头部分。“rea-bridge case edits”会列出全部。</translation>
    </message>
    <message>
        <source>Accept the edits</source>
        <translation>接受编辑</translation>
    </message>
    <message>
        <source>Findings: %1. Results: %2. Evidence records: %3. Edits: %4.</source>
        <translation>发现：%1。结果：%2。Evidence 记录：%3。编辑：%4。</translation>
    </message>
    <message>
        <source>Results of programs and the network that were left out: %1</source>
        <translation>未包含的程序和网络结果：%1</translation>
    </message>
    <message>
        <source>Evidence records, unknowns and edits that were left out as private: %1</source>
        <translation>因涉及私密内容而未包含的 Evidence 记录、未知项和编辑：%1</translation>
    </message>
    <message>
        <source>The package is in %1 (%2).</source>
        <translation>包位于 %1（%2）。</translation>
    </message>
    <message>
        <source>Samples: %1.</source>
        <translation>样本：%1。</translation>
    </message>
    <message>
        <source>Left out, as they are folders, have changed or have gone: %1</source>
        <translation>因是文件夹、已改变或已不存在而未包含：%1</translation>
    </message>
    <message>
        <source>Findings and results in which something private was hidden: %1</source>
        <translation>隐去了私密内容的发现和结果：%1</translation>
    </message>
    <message>
        <source>The case %1 has been imported.</source>
        <translation>案件 %1 已导入。</translation>
    </message>
    <message>
        <source>These samples aren&apos;t in the folder: %1</source>
        <translation>这些样本不在文件夹中：%1</translation>
    </message>
    <message>
        <source>A removed case had this name. Its work is now under the name %1.</source>
        <translation>某个已移除的案件曾用此名称。其工作现保存在名称 %1 下。</translation>
    </message>
</context>
<context>
    <name>ui::HealthPage</name>
    <message>
        <source>No client has been refused. If one can&apos;t connect, its reason will be here.</source>
        <translation>没有客户端被拒绝。如有客户端无法连接，原因会显示在这里。</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>清除</translation>
    </message>
    <message>
        <source>Starts a session over HTTP, as a client would.</source>
        <translation>像客户端一样通过 HTTP 启动一个会话。</translation>
    </message>
    <message>
        <source>&amp;Test connection</source>
        <translation>测试连接(&amp;T)</translation>
    </message>
    <message>
        <source>Waiting for REA to start…</source>
        <translation>正在等待 REA 启动…</translation>
    </message>
    <message>
        <source>Recent refusals</source>
        <translation>最近的拒绝</translation>
    </message>
    <message>
        <source>%1 (%2×, last at %3)</source>
        <translation>%1（%2 次，最近一次在 %3）</translation>
    </message>
    <message>
        <source>%1 %2 answered in %3 s, with protocol %4.</source>
        <translation>%1 %2 在 %3 秒内作出响应，协议为 %4。</translation>
    </message>
</context>
<context>
    <name>ui::HeldCalls</name>
    <message>
        <source>Needs approval</source>
        <translation>需要批准</translation>
    </message>
    <message>
        <source>Held</source>
        <translation>已暂缓</translation>
    </message>
</context>
<context>
    <name>ui::HitModel</name>
    <message>
        <source>Finding</source>
        <translation>发现</translation>
    </message>
    <message>
        <source>Imported</source>
        <translation>导入</translation>
    </message>
</context>
<context>
    <name>ui::InspectDialog</name>
    <message>
        <source>Tool</source>
        <translation>工具</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Remedy</source>
        <translation>解决办法</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>工具</translation>
    </message>
    <message>
        <source>Ask again</source>
        <translation>重新询问</translation>
    </message>
    <message>
        <source>Session</source>
        <translation>会话</translation>
    </message>
    <message>
        <source>What REA says</source>
        <translation>REA 的报告</translation>
    </message>
    <message>
        <source>Save Evidence…</source>
        <translation>保存 Evidence…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Search tools</source>
        <translation>搜索工具</translation>
    </message>
    <message>
        <source>Waiting for REA. If it is busy with an analysis, it answers afterwards.</source>
        <translation>正在等待 REA。如果它正忙于分析，会在之后响应。</translation>
    </message>
    <message>
        <source>As of %1.</source>
        <translation>截至 %1。</translation>
    </message>
    <message>
        <source>This REA didn&apos;t say which tools are available.</source>
        <translation>此 REA 未说明哪些工具可用。</translation>
    </message>
    <message>
        <source>No tool matches.</source>
        <translation>没有匹配的工具。</translation>
    </message>
    <message>
        <source>Tools (%1 of %2 available)</source>
        <translation>工具（%2 个中 %1 个可用）</translation>
    </message>
    <message>
        <source>Inspect %1</source>
        <translation>检查 %1</translation>
    </message>
    <message>
        <source>The client lacks: %1.</source>
        <translation>客户端缺少：%1。</translation>
    </message>
</context>
<context>
    <name>ui::JobDialog</name>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>浏览…</translation>
    </message>
    <message>
        <source>%1 exists. Replace it?</source>
        <translation>%1 已存在。要替换吗？</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>ui::JournalModel</name>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Client</source>
        <translation>客户端</translation>
    </message>
    <message>
        <source>Tool</source>
        <translation>工具</translation>
    </message>
    <message>
        <source>Sample</source>
        <translation>样本</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>耗时</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Imported</source>
        <translation>导入</translation>
    </message>
</context>
<context>
    <name>ui::JournalPanel</name>
    <message>
        <source>Journal</source>
        <translation>调用记录</translation>
    </message>
    <message>
        <source>The selected entry</source>
        <translation>所选条目</translation>
    </message>
    <message>
        <source>Search the journal</source>
        <translation>搜索调用记录</translation>
    </message>
    <message>
        <source>Sample</source>
        <translation>样本</translation>
    </message>
    <message>
        <source>All samples</source>
        <translation>所有样本</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Any time</source>
        <translation>任何时间</translation>
    </message>
    <message>
        <source>Last hour</source>
        <translation>最近 1 小时</translation>
    </message>
    <message>
        <source>Last 24 hours</source>
        <translation>最近 24 小时</translation>
    </message>
    <message>
        <source>Last 7 days</source>
        <translation>最近 7 天</translation>
    </message>
    <message>
        <source>Entries</source>
        <translation>条目</translation>
    </message>
    <message>
        <source>Calls</source>
        <translation>调用</translation>
    </message>
    <message>
        <source>Calls and events</source>
        <translation>调用和事件</translation>
    </message>
    <message>
        <source>Ended sessions</source>
        <translation>已结束的会话</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>No entry fits these filters.</source>
        <translation>没有符合这些筛选条件的条目。</translation>
    </message>
    <message>
        <source>Each tool call in this case appears here.</source>
        <translation>此案件中的每次工具调用都会显示在这里。</translation>
    </message>
    <message>
        <source>These are the newest %1. Search and Export reach all the entries.</source>
        <translation>这是最新的 %1 条。搜索和导出会涵盖所有条目。</translation>
    </message>
    <message>
        <source>Report (*.md)</source>
        <translation>报告 (*.md)</translation>
    </message>
    <message>
        <source>Table (*.csv)</source>
        <translation>表格 (*.csv)</translation>
    </message>
    <message>
        <source>JSON lines (*.jsonl)</source>
        <translation>JSON Lines (*.jsonl)</translation>
    </message>
    <message>
        <source>Export the journal</source>
        <translation>导出调用记录</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>正在导出…</translation>
    </message>
    <message>
        <source>Entries written to %1: %2</source>
        <translation>已写入 %1 的条目数：%2</translation>
    </message>
    <message>
        <source>Open its result</source>
        <translation>打开结果</translation>
    </message>
</context>
<context>
    <name>ui::JsonTreeModel</name>
    <message>
        <source>Items: %1</source>
        <translation>项数：%1</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
</context>
<context>
    <name>ui::JsonView</name>
    <message>
        <source>Find in this result</source>
        <translation>在此结果中查找</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>代码</translation>
    </message>
    <message>
        <source>Tree</source>
        <translation>树</translation>
    </message>
    <message>
        <source>Shown as</source>
        <translation>显示方式</translation>
    </message>
    <message>
        <source>Listing</source>
        <translation>代码清单</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>部分</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Copy what is selected, or else all of it.</source>
        <translation>复制所选内容；未选择时复制全部。</translation>
    </message>
    <message>
        <source>of %1</source>
        <translation>/ %1</translation>
    </message>
    <message>
        <source>Not found</source>
        <translation>未找到</translation>
    </message>
</context>
<context>
    <name>ui::Launch</name>
    <message>
        <source>It has no sessions, so nothing is lost.</source>
        <translation>它没有会话，因此不会丢失任何内容。</translation>
    </message>
    <message>
        <source>Its sessions (%1) will end, and what REA has analysed in them will be lost.</source>
        <translation>它的会话（%1 个）将结束，REA 在其中分析的内容将会丢失。</translation>
    </message>
    <message>
        <source>REA Bridge is already running without a window. Stop that one, and take over?</source>
        <translation>REA Bridge 已在无窗口模式下运行。要停止它并接管吗？</translation>
    </message>
    <message>
        <source>&amp;Take over</source>
        <translation>接管(&amp;T)</translation>
    </message>
    <message>
        <source>Waiting for the other host to stop…</source>
        <translation>正在等待另一个宿主停止…</translation>
    </message>
</context>
<context>
    <name>ui::LogModel</name>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>级别</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>Session</source>
        <translation>会话</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>消息</translation>
    </message>
    <message>
        <source>Bridge</source>
        <translation>桥接</translation>
    </message>
</context>
<context>
    <name>ui::LogsPage</name>
    <message>
        <source>Log</source>
        <translation>日志</translation>
    </message>
    <message>
        <source>The selected line</source>
        <translation>所选的行</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>级别</translation>
    </message>
    <message>
        <source>All levels</source>
        <translation>所有级别</translation>
    </message>
    <message>
        <source>Info and up</source>
        <translation>信息及以上</translation>
    </message>
    <message>
        <source>Warnings and up</source>
        <translation>警告及以上</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>All sources</source>
        <translation>所有来源</translation>
    </message>
    <message>
        <source>Bridge</source>
        <translation>桥接</translation>
    </message>
    <message>
        <source>Session</source>
        <translation>会话</translation>
    </message>
    <message>
        <source>All sessions</source>
        <translation>所有会话</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Filter by text</source>
        <translation>按文本筛选</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>暂停(&amp;P)</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>保存…</translation>
    </message>
    <message>
        <source>%1 of %2 lines</source>
        <translation>%1 行，共 %2 行</translation>
    </message>
    <message>
        <source>%1. Paused: new lines are kept for later.</source>
        <translation>%1。已暂停：新的行会稍后显示。</translation>
    </message>
    <message>
        <source>Nothing has been logged yet.</source>
        <translation>还没有日志。</translation>
    </message>
    <message>
        <source>No line matches. Loosen the filters above.</source>
        <translation>没有匹配的行。请放宽上方的筛选条件。</translation>
    </message>
    <message>
        <source>Save the lines shown</source>
        <translation>保存显示的行</translation>
    </message>
</context>
<context>
    <name>ui::MainWindow</name>
    <message>
        <source>Sessions</source>
        <translation>会话</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>运行状况</translation>
    </message>
    <message>
        <source>Logs</source>
        <translation>日志</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>页面</translation>
    </message>
    <message>
        <source>&amp;Bridge</source>
        <translation>桥接(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Session</source>
        <translation>会话(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;About REA Bridge</source>
        <translation>关于 REA Bridge(&amp;A)</translation>
    </message>
    <message>
        <source>Gives each MCP client a REA process of its own.
Free software under the GNU GPL, version 3.
Translations are model-translated.</source>
        <translation>为每个 MCP 客户端提供独立的 REA 进程。
依据 GNU GPL 第 3 版发布的自由软件。
译文由语言模型翻译。</translation>
    </message>
    <message>
        <source>Clients</source>
        <translation>客户端</translation>
    </message>
    <message>
        <source>S&amp;et up…</source>
        <translation>设置向导(&amp;E)…</translation>
    </message>
    <message>
        <source>Cases</source>
        <translation>案件</translation>
    </message>
    <message>
        <source>Add a &amp;case…</source>
        <translation>添加案件(&amp;C)…</translation>
    </message>
    <message>
        <source>Close &amp;window</source>
        <translation>关闭窗口(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Next page</source>
        <translation>下一页(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Previous page</source>
        <translation>上一页(&amp;P)</translation>
    </message>
    <message>
        <source>Your &amp;first case</source>
        <translation>您的第一个案件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>手册(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Troubleshooting</source>
        <translation>故障排除(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Keyboard shortcuts</source>
        <translation>键盘快捷键(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Import a case…</source>
        <translation>导入案件(&amp;I)…</translation>
    </message>
</context>
<context>
    <name>ui::ManualWindow</name>
    <message>
        <source>Manual (in English)</source>
        <translation>手册（英文）</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>手册</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>后退</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>目录</translation>
    </message>
    <message>
        <source>Search the manual</source>
        <translation>搜索手册</translation>
    </message>
    <message>
        <source>Sections that were found</source>
        <translation>找到的章节</translation>
    </message>
    <message>
        <source>Not found</source>
        <translation>未找到</translation>
    </message>
</context>
<context>
    <name>ui::NewCaseForm</name>
    <message>
        <source>Use it for chat programs</source>
        <translation>用于聊天程序</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>文件夹</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>浏览…</translation>
    </message>
    <message>
        <source>The case&apos;s folder</source>
        <translation>案件的文件夹</translation>
    </message>
    <message>
        <source>A coding agent joins the case when it works in this folder. A chat program has no folder, so it joins the case that you choose for it. REA may read this folder.</source>
        <translation>编程智能体在此文件夹中工作时会加入该案件。聊天程序没有文件夹，因此会加入你为它选择的案件。REA 可以读取此文件夹。</translation>
    </message>
</context>
<context>
    <name>ui::NoteDialog</name>
    <message>
        <source>Add a finding to %1</source>
        <translation>向 %1 添加发现</translation>
    </message>
    <message>
        <source>Edit the finding</source>
        <translation>编辑发现</translation>
    </message>
    <message>
        <source>What was found</source>
        <translation>发现了什么</translation>
    </message>
    <message>
        <source>Say what was found, for someone who wasn&apos;t there. It goes into the report.</source>
        <translation>向没有参与的人说明发现了什么。这会写入报告。</translation>
    </message>
    <message>
        <source>Save finding</source>
        <translation>保存发现</translation>
    </message>
    <message>
        <source>Results that it cites</source>
        <translation>引用的结果</translation>
    </message>
    <message>
        <source>Their numbers, such as 12 15</source>
        <translation>它们的编号，如 12 15</translation>
    </message>
    <message>
        <source>Sample</source>
        <translation>样本</translation>
    </message>
    <message>
        <source>That of the cited results</source>
        <translation>与引用的结果相同</translation>
    </message>
    <message>
        <source>Discard what you have written?</source>
        <translation>要放弃你写的内容吗？</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>放弃</translation>
    </message>
</context>
<context>
    <name>ui::NoteModel</name>
    <message>
        <source>The whole case</source>
        <translation>整个案件</translation>
    </message>
</context>
<context>
    <name>ui::NoteView</name>
    <message>
        <source>The finding</source>
        <translation>该发现</translation>
    </message>
    <message>
        <source>Cited results</source>
        <translation>引用的结果</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>编辑…</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>移除…</translation>
    </message>
    <message>
        <source>It cites no result.</source>
        <translation>它没有引用任何结果。</translation>
    </message>
    <message>
        <source>Cited results: %1</source>
        <translation>引用的结果：%1</translation>
    </message>
</context>
<context>
    <name>ui::NoticePolicy</name>
    <message>
        <source>The bridge can&apos;t start as it is set up</source>
        <translation>桥接无法按当前设置启动</translation>
    </message>
    <message>
        <source>The token can&apos;t be stored</source>
        <translation>无法保存令牌</translation>
    </message>
    <message>
        <source>Session limit reached</source>
        <translation>已达到会话上限</translation>
    </message>
    <message>
        <source>A client keeps being refused</source>
        <translation>某个客户端屡次被拒绝</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>REA didn&apos;t start</source>
        <translation>REA 未能启动</translation>
    </message>
    <message>
        <source>A session was lost</source>
        <translation>有会话意外中断</translation>
    </message>
    <message>
        <source>A session was reclaimed</source>
        <translation>有会话已被回收</translation>
    </message>
    <message>
        <source>%1 had left, and its slot was needed. Its analysis is gone.</source>
        <translation>%1 已离开，且需要其名额。其分析结果已丢失。</translation>
    </message>
    <message>
        <source>A session is about to time out</source>
        <translation>有会话即将超时</translation>
    </message>
    <message>
        <source>%1 loses its analysis in %2, unless you keep it alive.</source>
        <translation>若不保持，%1 将在 %2后丢失其分析结果。</translation>
    </message>
    <message>
        <source>REA denied a call</source>
        <translation>REA 拒绝了一次调用</translation>
    </message>
    <message>
        <source>%1 things need your attention</source>
        <translation>有 %1 项需要您处理</translation>
    </message>
    <message>
        <source>An agent may be in a loop</source>
        <translation>智能体可能陷入了循环</translation>
    </message>
    <message>
        <source>%1 has made over 300 tool calls in a minute. You can pause it.</source>
        <translation>%1 在一分钟内发起了超过 300 次工具调用。您可以暂停它。</translation>
    </message>
    <message>
        <source>A session is near its memory limit</source>
        <translation>有会话接近内存上限</translation>
    </message>
    <message>
        <source>A call waits for your approval</source>
        <translation>有一个调用等待您批准</translation>
    </message>
    <message>
        <source>Only clients that connect by HTTP need it. The Health page can fix it.</source>
        <translation>只有通过 HTTP 连接的客户端才需要它。可在“运行状况”页面修复。</translation>
    </message>
    <message>
        <source>A REA has ended</source>
        <translation>一个 REA 已结束</translation>
    </message>
    <message>
        <source>%1 is now the case %2. Its work is kept, and its agents may read that folder.</source>
        <translation>%1 现在是案件 %2。其工作会被保留，其智能体可以读取该文件夹。</translation>
    </message>
    <message>
        <source>The work of a removed case of that name is now under the name %1.</source>
        <translation>已移除的同名案件的工作现在保存在名称 %1 下。</translation>
    </message>
    <message>
        <source>A new case</source>
        <translation>新案件</translation>
    </message>
</context>
<context>
    <name>ui::Notifier</name>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
</context>
<context>
    <name>ui::PolicyPanel</name>
    <message>
        <source>Capability</source>
        <translation>能力</translation>
    </message>
    <message>
        <source>Allowed at most for</source>
        <translation>最多允许</translation>
    </message>
    <message>
        <source>Scope</source>
        <translation>范围</translation>
    </message>
    <message>
        <source>Grant</source>
        <translation>授权</translation>
    </message>
    <message>
        <source>Grants</source>
        <translation>授权列表</translation>
    </message>
    <message>
        <source>Revoke…</source>
        <translation>撤销…</translation>
    </message>
    <message>
        <source>Ask again</source>
        <translation>重新询问</translation>
    </message>
    <message>
        <source>Ceilings</source>
        <translation>上限</translation>
    </message>
    <message>
        <source>A file or folder</source>
        <translation>文件或文件夹</translation>
    </message>
    <message>
        <source>Edit variables…</source>
        <translation>编辑变量…</translation>
    </message>
    <message>
        <source>Project grants</source>
        <translation>项目授权</translation>
    </message>
    <message>
        <source>Reload in live sessions</source>
        <translation>在活动会话中重新加载</translation>
    </message>
    <message>
        <source>Would REA allow this?</source>
        <translation>REA 会允许这样做吗？</translation>
    </message>
    <message>
        <source>Explain</source>
        <translation>解释</translation>
    </message>
    <message>
        <source>REA can&apos;t be asked until the settings are valid.</source>
        <translation>设置有效之前无法询问 REA。</translation>
    </message>
    <message>
        <source>Asking REA…</source>
        <translation>正在询问 REA…</translation>
    </message>
    <message>
        <source>REA checks these itself in a new session, before some of its tools run. They don&apos;t confine its engines.</source>
        <translation>在新会话中，REA 会在部分工具运行前自行检查这些权限。它们不会限制其引擎。</translation>
    </message>
    <message>
        <source>Project grants are off. Two of REA&apos;s variables turn them on.</source>
        <translation>项目授权已关闭。可通过 REA 的两个变量开启。</translation>
    </message>
    <message>
        <source>This project has no grants.</source>
        <translation>此项目没有授权。</translation>
    </message>
    <message>
        <source>Revoke this grant?</source>
        <translation>要撤销此授权吗？</translation>
    </message>
    <message>
        <source>Revoke</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Revoked.</source>
        <translation>已撤销。</translation>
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
        <translation>内存</translation>
    </message>
    <message>
        <source>CPU</source>
        <translation>CPU</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>命令</translation>
    </message>
</context>
<context>
    <name>ui::ProcessesPanel</name>
    <message>
        <source>Processes</source>
        <translation>进程</translation>
    </message>
    <message>
        <source>The whole command line</source>
        <translation>完整命令行</translation>
    </message>
    <message>
        <source>This session has no processes.</source>
        <translation>此会话没有进程。</translation>
    </message>
    <message>
        <source>Filter processes</source>
        <translation>筛选进程</translation>
    </message>
</context>
<context>
    <name>ui::ResultView</name>
    <message>
        <source>Note this…</source>
        <translation>记下…</translation>
    </message>
    <message>
        <source>Write a finding that cites this result.</source>
        <translation>写一条引用此结果的发现。</translation>
    </message>
    <message>
        <source>Result %1</source>
        <translation>结果 %1</translation>
    </message>
    <message>
        <source>It came in a package, and no REA of yours has confirmed it.</source>
        <translation>它来自一个包，尚未经你的 REA 确认。</translation>
    </message>
</context>
<context>
    <name>ui::RuleModel</name>
    <message>
        <source>Tool or class</source>
        <translation>工具或类</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Set for</source>
        <translation>适用于</translation>
    </message>
    <message>
        <source>All sessions</source>
        <translation>所有会话</translation>
    </message>
    <message>
        <source>This case</source>
        <translation>此案件</translation>
    </message>
</context>
<context>
    <name>ui::SampleModel</name>
    <message>
        <source>Sample</source>
        <translation>样本</translation>
    </message>
    <message>
        <source>Not running</source>
        <translation>未运行</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>内存</translation>
    </message>
    <message>
        <source>Used by</source>
        <translation>使用者</translation>
    </message>
    <message>
        <source>Calls</source>
        <translation>调用</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>发现</translation>
    </message>
    <message>
        <source>File missing</source>
        <translation>文件缺失</translation>
    </message>
    <message>
        <source>%1, kept</source>
        <translation>%1，保持</translation>
    </message>
</context>
<context>
    <name>ui::SamplesPanel</name>
    <message>
        <source>Samples</source>
        <translation>样本</translation>
    </message>
    <message>
        <source>What has been done</source>
        <translation>已做的工作</translation>
    </message>
    <message>
        <source>No samples yet</source>
        <translation>还没有样本</translation>
    </message>
    <message>
        <source>Each file that a chat opens is listed here. You can also have one analysed now, so that no chat has to wait for that.</source>
        <translation>对话打开的每个文件都会列在这里。你也可以现在就分析一个文件，这样对话就不必等待。</translation>
    </message>
    <message>
        <source>Analyse a file…</source>
        <translation>分析文件…</translation>
    </message>
    <message>
        <source>No call on this sample is on record.</source>
        <translation>没有关于此样本的调用记录。</translation>
    </message>
    <message>
        <source>Analyse now</source>
        <translation>立即分析</translation>
    </message>
    <message>
        <source>Have the engine import this sample, so that no chat has to wait for that.</source>
        <translation>让引擎导入此样本，这样对话就不必等待。</translation>
    </message>
    <message>
        <source>Keep its REA running</source>
        <translation>保持其 REA 运行</translation>
    </message>
    <message>
        <source>Stop its REA</source>
        <translation>停止其 REA</translation>
    </message>
    <message>
        <source>Edits: %1</source>
        <translation>编辑：%1</translation>
    </message>
    <message>
        <source>Last used: %1</source>
        <translation>上次使用：%1</translation>
    </message>
    <message>
        <source>A new chat starts on it</source>
        <translation>新对话从它开始</translation>
    </message>
    <message>
        <source>SHA-256: %1</source>
        <translation>SHA-256：%1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>A file to analyse</source>
        <translation>要分析的文件</translation>
    </message>
    <message>
        <source>%1 wasn&apos;t analysed. %2</source>
        <translation>%1 未被分析。%2</translation>
    </message>
    <message>
        <source>The bridge isn&apos;t answering.</source>
        <translation>桥接没有响应。</translation>
    </message>
    <message>
        <source>Analysing %1… A large program can take minutes.</source>
        <translation>正在分析 %1… 大型程序可能需要几分钟。</translation>
    </message>
</context>
<context>
    <name>ui::SamplesStep</name>
    <message>
        <source>Where are your samples?</source>
        <translation>你的样本在哪里？</translation>
    </message>
    <message>
        <source>The case %1 was added.</source>
        <translation>已添加案件 %1。</translation>
    </message>
    <message>
        <source>In a case, analysis outlives the chat, and each tool call is recorded with its arguments and its reply. REA may read the case&apos;s folder. Leave this empty to go on without one.</source>
        <translation>在案件中，分析在对话结束后仍会保留，每次工具调用及其参数和回复都会被记录。REA 可以读取案件的文件夹。留空则不建案件继续。</translation>
    </message>
    <message>
        <source>Each folder in it is a case of its own</source>
        <translation>其中每个文件夹各是一个案件</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>文件夹</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>浏览…</translation>
    </message>
    <message>
        <source>All of it is one case</source>
        <translation>整体作为一个案件</translation>
    </message>
    <message>
        <source>Agents that work in this folder join that case, and so do chat programs.</source>
        <translation>在此文件夹中工作的智能体会加入该案件，聊天程序也是如此。</translation>
    </message>
    <message>
        <source>Each folder in %1 becomes a case when it is first used.</source>
        <translation>%1 中的每个文件夹在首次使用时会成为案件。</translation>
    </message>
    <message>
        <source>Choose this if you keep a folder for each customer or job. It becomes a case when a chat first works there, or opens a sample there. A sample that lies beside those folders belongs to no case.</source>
        <translation>如果你为每个客户或项目各建一个文件夹，请选此项。对话首次在其中工作或打开其中的样本时，它就成为案件。放在这些文件夹之外的样本不属于任何案件。</translation>
    </message>
    <message>
        <source>Choose one of the two.</source>
        <translation>请从两项中选择一项。</translation>
    </message>
</context>
<context>
    <name>ui::SearchPanel</name>
    <message>
        <source>Search results, Evidence and findings</source>
        <translation>搜索结果、Evidence 和发现</translation>
    </message>
    <message>
        <source>Hits</source>
        <translation>匹配项</translation>
    </message>
    <message>
        <source>Where to search</source>
        <translation>搜索范围</translation>
    </message>
    <message>
        <source>In this case</source>
        <translation>此案件</translation>
    </message>
    <message>
        <source>In all cases</source>
        <translation>所有案件</translation>
    </message>
    <message>
        <source>The newest %1 hits</source>
        <translation>最新的 %1 个匹配</translation>
    </message>
    <message>
        <source>Hits: %1</source>
        <translation>匹配：%1</translation>
    </message>
    <message>
        <source>Type three characters or more: a string, a function&apos;s name, an address.</source>
        <translation>请输入至少三个字符：字符串、函数名或地址。</translation>
    </message>
    <message>
        <source>Nothing was found.</source>
        <translation>没有找到任何内容。</translation>
    </message>
</context>
<context>
    <name>ui::SessionActions</name>
    <message>
        <source>&amp;Inspect…</source>
        <translation>检查(&amp;I)…</translation>
    </message>
    <message>
        <source>Save E&amp;vidence…</source>
        <translation>保存 Evidence(&amp;V)…</translation>
    </message>
    <message>
        <source>&amp;Cancel call</source>
        <translation>取消调用(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Keep alive</source>
        <translation>保持会话(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>暂停(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Restart</source>
        <translation>重启(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Make this folder a case…</source>
        <translation>将此文件夹设为案件(&amp;M)…</translation>
    </message>
    <message>
        <source>Copy its i&amp;d</source>
        <translation>复制其 ID(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;End session</source>
        <translation>结束会话(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Force kill</source>
        <translation>强制终止(&amp;F)</translation>
    </message>
    <message>
        <source>Ask REA for its target, providers and tools.</source>
        <translation>向 REA 询问其目标、提供程序和工具。</translation>
    </message>
    <message>
        <source>Write what REA has found in this session into a file.</source>
        <translation>将 REA 在此会话中的发现写入文件。</translation>
    </message>
    <message>
        <source>Stop the running call. The session lives on.</source>
        <translation>停止正在运行的调用。会话会保留。</translation>
    </message>
    <message>
        <source>Never end this session for being idle or abandoned.</source>
        <translation>不因空闲或被弃用而结束此会话。</translation>
    </message>
    <message>
        <source>Hold this session&apos;s new tool calls. A call that is running goes on.</source>
        <translation>暂扣此会话的新工具调用。正在运行的调用会继续。</translation>
    </message>
    <message>
        <source>Give this client a fresh REA. Only for stdio sessions.</source>
        <translation>为此客户端换一个新的 REA。仅适用于 stdio 会话。</translation>
    </message>
    <message>
        <source>Commands such as &quot;rea-bridge inspect&quot; take this id.</source>
        <translation>“rea-bridge inspect”等命令使用此 ID。</translation>
    </message>
    <message>
        <source>Let REA clean up and exit.</source>
        <translation>让 REA 完成清理后退出。</translation>
    </message>
    <message>
        <source>Kill REA and its engines at once.</source>
        <translation>立即终止 REA 及其引擎。</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Review its call…</source>
        <translation>查看其调用…</translation>
    </message>
    <message>
        <source>Stop its RE&amp;A</source>
        <translation>停止其 REA(&amp;A)</translation>
    </message>
    <message>
        <source>Free this REA&apos;s memory. Its chats stay, and get a new one when they need it.</source>
        <translation>释放此 REA 的内存。其对话会保留，并在需要时获得新的 REA。</translation>
    </message>
</context>
<context>
    <name>ui::SessionFacts</name>
    <message>
        <source>Session</source>
        <translation>会话</translation>
    </message>
    <message>
        <source>Case</source>
        <translation>案件</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>文件夹</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>REA starts when this client needs it</source>
        <translation>此客户端需要时才会启动 REA</translation>
    </message>
    <message>
        <source>Process %1</source>
        <translation>进程 %1</translation>
    </message>
    <message>
        <source>Waits for the case&apos;s next client</source>
        <translation>等待案件的下一个客户端</translation>
    </message>
    <message>
        <source>Started at %1</source>
        <translation>开始于 %1</translation>
    </message>
    <message>
        <source>Ended at %1: %2</source>
        <translation>于 %1 结束：%2</translation>
    </message>
    <message>
        <source>Kept alive, so it never times out</source>
        <translation>已保持，不会超时</translation>
    </message>
    <message>
        <source>Times out in %1 if it stays unused</source>
        <translation>若不使用，将在 %1后超时</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 分钟</translation>
    </message>
</context>
<context>
    <name>ui::SessionModel</name>
    <message>
        <source>%1, and %2 more</source>
        <translation>%1，另有 %2 个</translation>
    </message>
    <message>
        <source>Kept alive</source>
        <translation>保持中</translation>
    </message>
    <message>
        <source>Times out in %1</source>
        <translation>%1后超时</translation>
    </message>
    <message>
        <source>Live</source>
        <translation>活动</translation>
    </message>
    <message>
        <source>Parked for the next client</source>
        <translation>已驻留，等待下一个客户端</translation>
    </message>
    <message>
        <source>Ended</source>
        <translation>已结束</translation>
    </message>
    <message>
        <source>Shared REA %1</source>
        <translation>共用 REA %1</translation>
    </message>
    <message>
        <source>Connected, with no REA</source>
        <translation>已连接，没有 REA</translation>
    </message>
</context>
<context>
    <name>ui::SessionPane</name>
    <message>
        <source>Calls</source>
        <translation>调用</translation>
    </message>
    <message>
        <source>Processes</source>
        <translation>进程</translation>
    </message>
    <message>
        <source>About this session</source>
        <translation>此会话的详情</translation>
    </message>
    <message>
        <source>Notes (%1)</source>
        <translation>提示（%1）</translation>
    </message>
    <message>
        <source>REA&apos;s log</source>
        <translation>REA 的日志</translation>
    </message>
    <message>
        <source>REA has logged nothing.</source>
        <translation>REA 没有记录任何日志。</translation>
    </message>
    <message>
        <source>More</source>
        <translation>更多</translation>
    </message>
</context>
<context>
    <name>ui::SessionsPage</name>
    <message>
        <source>Sessions</source>
        <translation>会话</translation>
    </message>
    <message>
        <source>No sessions yet</source>
        <translation>还没有会话</translation>
    </message>
    <message>
        <source>No client can work until a problem is fixed.</source>
        <translation>问题解决之前，客户端无法工作。</translation>
    </message>
    <message>
        <source>The bridge is stopped. Start it, so that clients can connect.</source>
        <translation>桥接已停止。启动后客户端才能连接。</translation>
    </message>
    <message>
        <source>Connect a client…</source>
        <translation>连接客户端…</translation>
    </message>
    <message>
        <source>A session appears here when an MCP client connects.</source>
        <translation>MCP 客户端连接后，会话会显示在这里。</translation>
    </message>
    <message>
        <source>Read &quot;Your first case&quot;</source>
        <translation>阅读“您的第一个案件”</translation>
    </message>
</context>
<context>
    <name>ui::SettingEditor</name>
    <message>
        <source>Override</source>
        <translation>覆盖</translation>
    </message>
    <message>
        <source>Ignore the variable or flag until REA Bridge quits.</source>
        <translation>在 REA Bridge 退出前忽略该变量或选项。</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>浏览…</translation>
    </message>
    <message>
        <source>Must be %1.</source>
        <translation>必须是%1。</translation>
    </message>
    <message>
        <source>Fixed by the flag %1.</source>
        <translation>由选项 %1 固定。</translation>
    </message>
    <message>
        <source>Fixed by the environment variable %1.</source>
        <translation>由环境变量 %1 固定。</translation>
    </message>
    <message>
        <source>Debug</source>
        <translation>调试</translation>
    </message>
    <message>
        <source>Info</source>
        <translation>信息</translation>
    </message>
    <message>
        <source>Warnings</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>OS keychain</source>
        <translation>系统钥匙串</translation>
    </message>
    <message>
        <source>Owner-only file</source>
        <translation>仅所有者可读的文件</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>In seconds, it must be %1.</source>
        <translation>以秒计，必须是%1。</translation>
    </message>
</context>
<context>
    <name>ui::SettingsForm</name>
    <message>
        <source>&amp;Revert</source>
        <translation>还原(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Apply</source>
        <translation>应用(&amp;A)</translation>
    </message>
    <message>
        <source>Correct the marked values first.</source>
        <translation>请先更正标出的值。</translation>
    </message>
    <message>
        <source>Changes take effect when you apply them. Sessions are kept.</source>
        <translation>更改在应用后生效。会话会保留。</translation>
    </message>
    <message>
        <source>Saved in %1</source>
        <translation>保存在 %1</translation>
    </message>
    <message>
        <source>Applied.</source>
        <translation>已应用。</translation>
    </message>
</context>
<context>
    <name>ui::SettingsPage</name>
    <message>
        <source>Token</source>
        <translation>令牌</translation>
    </message>
    <message>
        <source>Desktop</source>
        <translation>桌面</translation>
    </message>
    <message>
        <source>Sessions</source>
        <translation>会话</translation>
    </message>
    <message>
        <source>Connection</source>
        <translation>连接</translation>
    </message>
    <message>
        <source>REA (for new sessions)</source>
        <translation>REA（用于新会话）</translation>
    </message>
    <message>
        <source>Downloads</source>
        <translation>下载</translation>
    </message>
    <message>
        <source>Log and journal</source>
        <translation>日志和调用记录</translation>
    </message>
    <message>
        <source>Sandbox and memory (a case may have its own)</source>
        <translation>沙箱和内存（案件可单独设置）</translation>
    </message>
    <message>
        <source>Sections</source>
        <translation>分区</translation>
    </message>
    <message>
        <source>General</source>
        <translation>常规</translation>
    </message>
    <message>
        <source>Colours, login, log</source>
        <translation>颜色、登录、日志</translation>
    </message>
    <message>
        <source>How many, and how long</source>
        <translation>数量和时长</translation>
    </message>
    <message>
        <source>Guard</source>
        <translation>防护</translation>
    </message>
    <message>
        <source>Rules and sandbox</source>
        <translation>规则和沙箱</translation>
    </message>
    <message>
        <source>REA and tools</source>
        <translation>REA 和工具</translation>
    </message>
    <message>
        <source>Program and downloads</source>
        <translation>程序和下载</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>变量</translation>
    </message>
    <message>
        <source>REA&apos;s environment</source>
        <translation>REA 的环境</translation>
    </message>
    <message>
        <source>REA&apos;s permissions</source>
        <translation>REA 的权限</translation>
    </message>
    <message>
        <source>Ceilings and grants</source>
        <translation>上限和授权</translation>
    </message>
    <message>
        <source>HTTP clients</source>
        <translation>HTTP 客户端</translation>
    </message>
    <message>
        <source>URL and token</source>
        <translation>URL 和令牌</translation>
    </message>
    <message>
        <source>Rules (a case may have its own)</source>
        <translation>规则（案件可有自己的规则）</translation>
    </message>
    <message>
        <source>Install or update REA, Node.js and Ghidra…</source>
        <translation>安装或更新 REA、Node.js 和 Ghidra…</translation>
    </message>
    <message>
        <source>Only clients that connect by HTTP need these. Most clients use the connector, which needs neither a URL nor a token.</source>
        <translation>只有通过 HTTP 连接的客户端才需要这些。大多数客户端使用连接器，既不需要 URL 也不需要令牌。</translation>
    </message>
    <message>
        <source>What a client needs</source>
        <translation>客户端所需信息</translation>
    </message>
    <message>
        <source>Changes not applied</source>
        <translation>更改未应用</translation>
    </message>
    <message>
        <source>List the folders like this: %1</source>
        <translation>请按如下方式列出文件夹：%1</translation>
    </message>
    <message>
        <source>Cases</source>
        <translation>案件</translation>
    </message>
</context>
<context>
    <name>ui::SetupWizard</name>
    <message>
        <source>Set-up, step %1 of %2</source>
        <translation>设置向导，第 %1 步，共 %2 步</translation>
    </message>
    <message>
        <source>Skip set-up</source>
        <translation>跳过设置</translation>
    </message>
    <message>
        <source>Start at login</source>
        <translation>登录时启动</translation>
    </message>
    <message>
        <source>A connected client starts the bridge when it needs it. If it starts with your desktop, it is ready sooner, and there for HTTP clients too.</source>
        <translation>已连接的客户端会在需要时启动桥接。若随桌面启动，它会更快就绪，也可供 HTTP 客户端使用。</translation>
    </message>
</context>
<context>
    <name>ui::Status</name>
    <message>
        <source>No client can connect.</source>
        <translation>客户端无法连接。</translation>
    </message>
    <message>
        <source>Stopping…</source>
        <translation>正在停止…</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>已停止</translation>
    </message>
    <message>
        <source>Needs attention: %1</source>
        <translation>需要处理：%1</translation>
    </message>
    <message>
        <source>A session was lost</source>
        <translation>有会话意外中断</translation>
    </message>
    <message>
        <source>Working</source>
        <translation>工作中</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>就绪</translation>
    </message>
    <message>
        <source>No HTTP client can connect.</source>
        <translation>HTTP 客户端无法连接。</translation>
    </message>
    <message>
        <source>A call waits for your approval</source>
        <translation>有一个调用等待您批准</translation>
    </message>
    <message>
        <source>%1 calls wait for your approval</source>
        <translation>有 %1 个调用等待您批准</translation>
    </message>
    <message>
        <source>All sessions are paused</source>
        <translation>所有会话已暂停</translation>
    </message>
    <message>
        <source>REAs running: %1 of %2</source>
        <translation>运行中的 REA：%1 / %2</translation>
    </message>
    <message>
        <source>Chat programs use the case %1</source>
        <translation>聊天程序使用案件 %1</translation>
    </message>
    <message>
        <source>REAs running: %1</source>
        <translation>运行中的 REA：%1</translation>
    </message>
</context>
<context>
    <name>ui::StatusHeader</name>
    <message>
        <source>See what is wrong</source>
        <translation>查看问题</translation>
    </message>
    <message>
        <source>A session needs you</source>
        <translation>有会话需要您处理</translation>
    </message>
    <message>
        <source>Show the lost session</source>
        <translation>显示丢失的会话</translation>
    </message>
</context>
<context>
    <name>ui::TestStep</name>
    <message>
        <source>Connection test</source>
        <translation>连接测试</translation>
    </message>
    <message>
        <source>This starts a real session, the way your clients will.</source>
        <translation>这会像您的客户端一样启动一个真实会话。</translation>
    </message>
    <message>
        <source>Test again</source>
        <translation>重新测试</translation>
    </message>
    <message>
        <source>Decompiled code</source>
        <translation>反编译的代码</translation>
    </message>
    <message>
        <source>Connection</source>
        <translation>连接</translation>
    </message>
    <message>
        <source>Waiting for REA to start…</source>
        <translation>正在等待 REA 启动…</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Go back to the first page, which shows what REA lacks. Or finish now, and come back with Set up in the Bridge menu.</source>
        <translation>请返回第一页，查看 REA 缺少什么。或者先完成，之后通过“桥接”菜单中的“设置向导”再回来。</translation>
    </message>
    <message>
        <source>Decompiler</source>
        <translation>反编译器</translation>
    </message>
    <message>
        <source>Go back to the first page, which shows what the engine lacks.</source>
        <translation>请返回第一页，那里会显示引擎缺少什么。</translation>
    </message>
    <message>
        <source>It has decompiled the function below, from %1.</source>
        <translation>已从 %1 反编译出下面的函数。</translation>
    </message>
    <message>
        <source>Looking…</source>
        <translation>正在查找…</translation>
    </message>
    <message>
        <source>The first page can install Ghidra.</source>
        <translation>可以在第一页安装 Ghidra。</translation>
    </message>
    <message>
        <source>Analysing a small, harmless program. This may take a minute, and you needn&apos;t wait.</source>
        <translation>正在分析一个无害的小程序。这可能需要一分钟，你不必等待。</translation>
    </message>
    <message>
        <source>No client is connected yet. The Clients page has an entry for any of them.</source>
        <translation>尚未连接任何客户端。“客户端”页面提供了适用于任意客户端的条目。</translation>
    </message>
    <message>
        <source>Restart %1, and ask for a binary to be analysed. The session appears in this window and in the tray.</source>
        <translation>请重启 %1，然后让它分析一个二进制文件。会话将显示在此窗口和托盘中。</translation>
    </message>
</context>
<context>
    <name>ui::TokenField</name>
    <message>
        <source>Reveal</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>Token</source>
        <translation>令牌</translation>
    </message>
    <message>
        <source>Rotate…</source>
        <translation>轮换…</translation>
    </message>
</context>
<context>
    <name>ui::ToolCallDialog</name>
    <message>
        <source>Call</source>
        <translation>调用</translation>
    </message>
    <message>
        <source>Call a tool in %1</source>
        <translation>在 %1 中调用工具</translation>
    </message>
    <message>
        <source>Tool</source>
        <translation>工具</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>The bridge isn&apos;t answering.</source>
        <translation>桥接没有响应。</translation>
    </message>
    <message>
        <source>Waiting for REA…</source>
        <translation>正在等待 REA…</translation>
    </message>
    <message>
        <source>The tool reported an error.</source>
        <translation>工具报告了一个错误。</translation>
    </message>
    <message>
        <source>Done.</source>
        <translation>已完成。</translation>
    </message>
    <message>
        <source>Asking REA for its tools…</source>
        <translation>正在向 REA 询问其工具…</translation>
    </message>
    <message>
        <source>Sample</source>
        <translation>样本</translation>
    </message>
    <message>
        <source>The one that a new chat starts on</source>
        <translation>新对话开始时的样本</translation>
    </message>
    <message>
        <source>Type a part of its name</source>
        <translation>输入其名称的一部分</translation>
    </message>
    <message>
        <source>Tools: %1</source>
        <translation>工具：%1</translation>
    </message>
    <message>
        <source>Choose a tool.</source>
        <translation>请选择一个工具。</translation>
    </message>
</context>
<context>
    <name>ui::ToolExtras</name>
    <message>
        <source>Install REA&apos;s skill</source>
        <translation>安装 REA 的技能</translation>
    </message>
    <message>
        <source>Check for a newer REA</source>
        <translation>检查 REA 更新</translation>
    </message>
    <message>
        <source>Use a Ghidra that I have…</source>
        <translation>使用我已有的 Ghidra…</translation>
    </message>
    <message>
        <source>Ghidra&apos;s folder</source>
        <translation>Ghidra 文件夹</translation>
    </message>
    <message>
        <source>Install Ghidra from its archive…</source>
        <translation>从压缩包安装 Ghidra…</translation>
    </message>
    <message>
        <source>Ghidra&apos;s archive</source>
        <translation>Ghidra 压缩包</translation>
    </message>
    <message>
        <source>More</source>
        <translation>更多</translation>
    </message>
    <message>
        <source>It teaches your agents how to use REA&apos;s tools.</source>
        <translation>它教您的智能体如何使用 REA 的工具。</translation>
    </message>
    <message>
        <source>Put back REA %1</source>
        <translation>恢复 REA %1</translation>
    </message>
    <message>
        <source>Asking npm…</source>
        <translation>正在询问 npm…</translation>
    </message>
    <message>
        <source>Install it</source>
        <translation>安装</translation>
    </message>
    <message>
        <source>REA %1 is back, for new sessions.</source>
        <translation>新会话将重新使用 REA %1。</translation>
    </message>
    <message>
        <source>Asking REA whether it takes this Ghidra…</source>
        <translation>正在询问 REA 是否接受此 Ghidra…</translation>
    </message>
    <message>
        <source>REA now uses the Ghidra in %1.</source>
        <translation>REA 现在使用 %1 中的 Ghidra。</translation>
    </message>
    <message>
        <source>Installing REA&apos;s skill…</source>
        <translation>正在安装 REA 的技能…</translation>
    </message>
    <message>
        <source>REA&apos;s skill is installed.</source>
        <translation>已安装 REA 的技能。</translation>
    </message>
</context>
<context>
    <name>ui::ToolUseModel</name>
    <message>
        <source>What has been done, with its latest call</source>
        <translation>已做的工作及其最近一次调用</translation>
    </message>
    <message>
        <source>Calls</source>
        <translation>调用</translation>
    </message>
    <message>
        <source>Last called</source>
        <translation>上次调用</translation>
    </message>
</context>
<context>
    <name>ui::ToolsStep</name>
    <message>
        <source>Welcome to REA Bridge</source>
        <translation>欢迎使用 REA Bridge</translation>
    </message>
    <message>
        <source>It gives each of your MCP clients a REA of its own. First, what REA needs. Nothing is downloaded unless you ask.</source>
        <translation>它为您的每个 MCP 客户端提供专属的 REA。首先检查 REA 所需的条件。未经您要求，不会下载任何内容。</translation>
    </message>
    <message>
        <source>Install REA</source>
        <translation>安装 REA</translation>
    </message>
    <message>
        <source>The latest from npm, or name a version or tarball</source>
        <translation>npm 上的最新版，或指定版本或 tarball</translation>
    </message>
    <message>
        <source>Which REA</source>
        <translation>要安装的 REA</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Looking…</source>
        <translation>正在查找…</translation>
    </message>
    <message>
        <source>Not found.</source>
        <translation>未找到。</translation>
    </message>
    <message>
        <source>Install it below, into the bridge&apos;s own folder.</source>
        <translation>请在下方将其安装到桥接自己的文件夹中。</translation>
    </message>
    <message>
        <source>Install what is missing…</source>
        <translation>安装缺少的组件…</translation>
    </message>
    <message>
        <source>With Ghidra and its JDK</source>
        <translation>包括 Ghidra 及其 JDK</translation>
    </message>
    <message>
        <source>REA needs Node.js %1.</source>
        <translation>REA 需要 Node.js %1。</translation>
    </message>
    <message>
        <source>Download this into %1?</source>
        <translation>要将这些下载到 %1 吗？</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>下载</translation>
    </message>
</context>
<context>
    <name>ui::TrayMenu</name>
    <message>
        <source>No sessions</source>
        <translation>没有会话</translation>
    </message>
    <message>
        <source>&amp;Open</source>
        <translation>打开(&amp;O)</translation>
    </message>
    <message>
        <source>S&amp;ettings</source>
        <translation>设置(&amp;E)</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>&amp;Show</source>
        <translation>显示(&amp;S)</translation>
    </message>
    <message>
        <source>Case for chat programs: %1</source>
        <translation>聊天程序的案件：%1</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Connected, with no REA: %1</source>
        <translation>已连接，没有 REA：%1</translation>
    </message>
</context>
<context>
    <name>ui::UsagePlot</name>
    <message>
        <source>Memory and CPU over the last minutes</source>
        <translation>最近几分钟的内存和 CPU</translation>
    </message>
    <message>
        <source>Of REA and all that it started. 100% CPU is one core.</source>
        <translation>REA 及其启动的所有进程的合计。CPU 100% 表示一个核心。</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>内存</translation>
    </message>
    <message>
        <source>CPU</source>
        <translation>CPU</translation>
    </message>
    <message>
        <source>Last %1 min</source>
        <translation>最近 %1 分钟</translation>
    </message>
</context>
<context>
    <name>ui::VariableEditor</name>
    <message>
        <source>Unset</source>
        <translation>取消设置</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>浏览…</translation>
    </message>
    <message>
        <source>Add folder…</source>
        <translation>添加文件夹…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>REA won&apos;t accept this value.</source>
        <translation>REA 不会接受此值。</translation>
    </message>
    <message>
        <source>Proposed, and not yet applied.</source>
        <translation>建议值，尚未应用。</translation>
    </message>
    <message>
        <source>All, or such as %1</source>
        <translation>全部，或例如 %1</translation>
    </message>
    <message>
        <source>Inherited, and not set here.</source>
        <translation>继承而来，未在此处设置。</translation>
    </message>
</context>
<context>
    <name>ui::VariablesPanel</name>
    <message>
        <source>&amp;Revert</source>
        <translation>还原(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Apply</source>
        <translation>应用(&amp;A)</translation>
    </message>
    <message>
        <source>Every REA that the bridge starts gets these variables. A case&apos;s own variables win over them.</source>
        <translation>桥接启动的每个 REA 都会获得这些变量。案件自己的变量优先。</translation>
    </message>
    <message>
        <source>Only the REAs of this case get these variables. They win over those in Settings.</source>
        <translation>只有此案件的 REA 会获得这些变量，且优先于“设置”中的变量。</translation>
    </message>
    <message>
        <source>Other variables</source>
        <translation>其他变量</translation>
    </message>
    <message>
        <source>A variable&apos;s name</source>
        <translation>变量名</translation>
    </message>
    <message>
        <source>Add variable</source>
        <translation>添加变量</translation>
    </message>
    <message>
        <source>The change marked below would allow it, for every client. Apply it only if you asked for this.</source>
        <translation>下方标出的更改会对所有客户端允许此操作。仅当这是您所要求的才应用。</translation>
    </message>
    <message>
        <source>The change marked below would allow it, in this case alone. Apply it only if you asked for this.</source>
        <translation>下面标出的更改会允许它，且仅限此案件。只有在这是你要求的情况下才应用。</translation>
    </message>
    <message>
        <source>Your edits below would allow it already, once you apply them.</source>
        <translation>应用下方的修改后即可允许此操作。</translation>
    </message>
    <message>
        <source>There is no change to propose. %1</source>
        <translation>没有可建议的更改。%1</translation>
    </message>
    <message>
        <source>Changes reach new sessions only.</source>
        <translation>更改仅对新会话生效。</translation>
    </message>
    <message>
        <source>To be changed: %1</source>
        <translation>将更改：%1</translation>
    </message>
    <message>
        <source>Applied.</source>
        <translation>已应用。</translation>
    </message>
    <message>
        <source>Applied. Sessions that are live need a restart, and are marked so.</source>
        <translation>已应用。活动会话需要重启，并已标记。</translation>
    </message>
</context>
</TS>
