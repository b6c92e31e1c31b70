<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>app::ArchiveInstaller</name>
    <message>
        <source>Give either a file or a URL.</source>
        <translation>Geben Sie entweder eine Datei oder eine URL an.</translation>
    </message>
    <message>
        <source>There is no file %1.</source>
        <translation>Die Datei %1 gibt es nicht.</translation>
    </message>
    <message>
        <source>The URL must start with https:// or http://.</source>
        <translation>Die URL muss mit https:// oder http:// beginnen.</translation>
    </message>
    <message>
        <source>Another version needs its URL or file, and its SHA-256 as 64 hexadecimal digits.</source>
        <translation>Eine andere Version braucht ihre URL oder Datei und ihre SHA-256-Summe als 64 Hexadezimalziffern.</translation>
    </message>
    <message>
        <source>Checking what REA needs</source>
        <translation>Prüfen, was REA braucht</translation>
    </message>
    <message>
        <source>Looking up %1</source>
        <translation>%1 wird nachgeschlagen</translation>
    </message>
    <message>
        <source>Verifying the archive</source>
        <translation>Prüfen des Archivs</translation>
    </message>
    <message>
        <source>Downloading %1</source>
        <translation>%1 wird heruntergeladen</translation>
    </message>
    <message>
        <source>The archive&apos;s SHA-256 is %1, not %2, so it wasn&apos;t unpacked.</source>
        <translation>Die SHA-256-Summe des Archivs ist %1 statt %2, daher wurde es nicht entpackt.</translation>
    </message>
    <message>
        <source>%1 couldn&apos;t be had: %2</source>
        <translation>%1 ließ sich nicht abrufen: %2</translation>
    </message>
    <message>
        <source>Unpacking %1</source>
        <translation>%1 wird entpackt</translation>
    </message>
    <message>
        <source>The %1 that you have works, so it stays.</source>
        <translation>Ihr vorhandenes %1 funktioniert und bleibt deshalb.</translation>
    </message>
    <message>
        <source>REA goes on using your own %1. To use this copy, set %2 to %3.</source>
        <translation>REA verwendet weiter Ihr eigenes %1. Um diese Kopie zu verwenden, setzen Sie %2 auf %3.</translation>
    </message>
    <message>
        <source>REA can&apos;t use %1, so for REA %2 now names this copy.</source>
        <translation>REA kann %1 nicht verwenden, daher verweist %2 für REA jetzt auf diese Kopie.</translation>
    </message>
</context>
<context>
    <name>app::BagText</name>
    <message>
        <source>The line is no SHA-256 of another file.</source>
        <translation>Die Zeile ist kein SHA-256 einer weiteren Datei.</translation>
    </message>
    <message>
        <source>The package lacks %1.</source>
        <translation>Im Paket fehlt %1.</translation>
    </message>
    <message>
        <source>%1 hasn&apos;t the SHA-256 that the manifest says, so it is damaged or has been changed.</source>
        <translation>%1 hat nicht den SHA-256 aus dem Manifest, ist also beschädigt oder wurde verändert.</translation>
    </message>
    <message>
        <source>The package hasn&apos;t this size, so it is damaged or has been changed.</source>
        <translation>Das Paket hat nicht diese Größe, ist also beschädigt oder wurde verändert.</translation>
    </message>
    <message>
        <source>Can&apos;t read %1.</source>
        <translation>%1 kann nicht gelesen werden.</translation>
    </message>
    <message>
        <source>It isn&apos;t one BagIt bag.</source>
        <translation>Es ist nicht genau ein BagIt-Bag.</translation>
    </message>
    <message>
        <source>The manifest doesn&apos;t list %1.</source>
        <translation>Das Manifest führt %1 nicht auf.</translation>
    </message>
</context>
<context>
    <name>app::CaseArchive</name>
    <message>
        <source>Can&apos;t remove %1.</source>
        <translation>%1 kann nicht entfernt werden.</translation>
    </message>
    <message>
        <source>REA is busy, and has yet to give out the Evidence of its latest calls.</source>
        <translation>REA ist beschäftigt und hat die Evidence der letzten Aufrufe noch nicht herausgegeben.</translation>
    </message>
    <message>
        <source>Two REAs have each changed the unknown %1. The case goes on with the longer history, and the other is only in what Save Evidence writes. Check that unknown.</source>
        <translation>Zwei REAs haben die offene Frage %1 jeweils geändert. Der Fall arbeitet mit dem längeren Verlauf weiter; der andere steht nur in dem, was „Evidence speichern“ schreibt. Prüfen Sie diese Frage.</translation>
    </message>
    <message>
        <source>Can&apos;t rename %1.</source>
        <translation>%1 lässt sich nicht umbenennen.</translation>
    </message>
    <message>
        <source>The file with the case&apos;s Evidence and edits was damaged, so the case has begun a new one. The damaged file is now %1.</source>
        <translation>Die Datei mit der Evidence und den Änderungen des Falls war beschädigt, daher hat der Fall eine neue begonnen. Die beschädigte Datei heißt jetzt %1.</translation>
    </message>
</context>
<context>
    <name>app::CaseEvidence</name>
    <message>
        <source>it could retain no more Evidence</source>
        <translation>es konnte keine weitere Evidence behalten</translation>
    </message>
</context>
<context>
    <name>app::CaseFinder</name>
    <message>
        <source>This client has folders of the cases &quot;%1&quot; and &quot;%2&quot; open. Close one, or name the case with --case.</source>
        <translation>Dieser Client hat Ordner der Fälle „%1“ und „%2“ geöffnet. Schließen Sie einen, oder nennen Sie den Fall mit --case.</translation>
    </message>
    <message>
        <source>The setting case_in_use names &quot;%1&quot;, which is no case. Choose one with: rea-bridge case use</source>
        <translation>Die Einstellung case_in_use nennt „%1“, doch einen solchen Fall gibt es nicht. Wählen Sie einen mit: rea-bridge case use</translation>
    </message>
</context>
<context>
    <name>app::CaseMaker</name>
    <message>
        <source>%1 can&apos;t be made a case. %2</source>
        <translation>Aus %1 lässt sich kein Fall machen. %2</translation>
    </message>
</context>
<context>
    <name>app::CaseMatch</name>
    <message>
        <source>This is a worktree of both the cases &quot;%1&quot; and &quot;%2&quot;. Name the case with --case.</source>
        <translation>Dies ist ein Worktree der beiden Fälle „%1“ und „%2“. Nennen Sie den Fall mit --case.</translation>
    </message>
    <message>
        <source>This worktree of the case &quot;%1&quot; has been moved. Run &quot;git worktree repair&quot; in it.</source>
        <translation>Dieser Worktree des Falls „%1“ wurde verschoben. Führen Sie darin „git worktree repair“ aus.</translation>
    </message>
</context>
<context>
    <name>app::CaseOperations</name>
    <message>
        <source>A case needs a folder that exists; got &quot;%1&quot;.</source>
        <translation>Ein Fall braucht einen vorhandenen Ordner; angegeben wurde „%1“.</translation>
    </message>
    <message>
        <source>A case can&apos;t be in %1, because a sample or an agent could then change REA Bridge&apos;s own %2. Choose a folder that holds only your work.</source>
        <translation>Ein Fall kann nicht in %1 liegen, denn eine Probe oder ein Agent könnte dann %2 ändern, das REA Bridge gehört. Wählen Sie einen Ordner, der nur Ihre Arbeit enthält.</translation>
    </message>
    <message>
        <source>The bridge keeps its earlier settings until this is mended: %1</source>
        <translation>Die Bridge behält ihre bisherigen Einstellungen, bis dies behoben ist: %1</translation>
    </message>
</context>
<context>
    <name>app::CaseReportText</name>
    <message>
        <source>The name of a report ends in .html or .md; got %1.</source>
        <translation>Der Name eines Berichts endet auf .html oder .md; angegeben war %1.</translation>
    </message>
    <message>
        <source>Writing the report…</source>
        <translation>Der Bericht wird geschrieben…</translation>
    </message>
</context>
<context>
    <name>app::CaseRules</name>
    <message>
        <source>It loosens the global rule %1.</source>
        <translation>Sie lockert die globale Regel %1.</translation>
    </message>
    <message>
        <source>It loosens the global %1, if the tool is in that class.</source>
        <translation>Sie lockert die globale Regel %1, wenn das Werkzeug zu dieser Klasse gehört.</translation>
    </message>
    <message>
        <source>The case says ask, but only allow can loosen the global deny.</source>
        <translation>Der Fall sagt ask, aber nur allow kann das globale deny lockern.</translation>
    </message>
    <message>
        <source>The global %1 comes first, if the tool is in that class.</source>
        <translation>Die globale Regel %1 hat Vorrang, wenn das Werkzeug zu dieser Klasse gehört.</translation>
    </message>
    <message>
        <source>The case %1 loosens it with %2.</source>
        <translation>Der Fall %1 lockert sie mit %2.</translation>
    </message>
    <message>
        <source>It loosens %2 in the case %1, if the tool is in that class.</source>
        <translation>Sie lockert %2 im Fall %1, wenn das Werkzeug zu dieser Klasse gehört.</translation>
    </message>
    <message>
        <source>In the case %1, %2 comes first, if the tool is in that class.</source>
        <translation>Im Fall %1 hat %2 Vorrang, wenn das Werkzeug zu dieser Klasse gehört.</translation>
    </message>
    <message>
        <source>The rule %1 comes first, if the tool is in that class.</source>
        <translation>Die Regel %1 hat Vorrang, wenn das Werkzeug zu dieser Klasse gehört.</translation>
    </message>
</context>
<context>
    <name>app::CaseSamples</name>
    <message>
        <source>The sample %1 can&apos;t be read.</source>
        <translation>Die Probe %1 lässt sich nicht lesen.</translation>
    </message>
    <message>
        <source>This chat has no sample, because the case&apos;s samples can&apos;t be read: %1</source>
        <translation>Dieser Chat hat keine Probe, weil sich die Proben des Falls nicht lesen lassen: %1</translation>
    </message>
    <message>
        <source>Its SHA-256 has changed since it was opened.</source>
        <translation>Ihr SHA-256 hat sich seit dem Öffnen geändert.</translation>
    </message>
</context>
<context>
    <name>app::CaseSettings</name>
    <message>
        <source>a whole number from 0 to %1</source>
        <translation>eine ganze Zahl von 0 bis %1</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true oder false</translation>
    </message>
    <message>
        <source>A case&apos;s name has up to 64 letters, digits, dots, underscores and hyphens, and starts with a letter or digit; got &quot;%1&quot;.</source>
        <translation>Der Name eines Falls besteht aus bis zu 64 Buchstaben, Ziffern, Punkten, Unterstrichen und Bindestrichen und beginnt mit einem Buchstaben oder einer Ziffer; angegeben wurde „%1“.</translation>
    </message>
    <message>
        <source>%1 must be %2; got &quot;%3&quot;.</source>
        <translation>%1 muss %2 sein; angegeben ist „%3“.</translation>
    </message>
    <message>
        <source>a folder&apos;s full path</source>
        <translation>der vollständige Pfad eines Ordners</translation>
    </message>
    <message>
        <source>A case has no key &quot;%1&quot;. Its keys are: %2.</source>
        <translation>Ein Fall hat keinen Schlüssel „%1“. Seine Schlüssel sind: %2.</translation>
    </message>
    <message>
        <source>There is no case &quot;%1&quot;. See: rea-bridge case list</source>
        <translation>Es gibt keinen Fall „%1“. Siehe: rea-bridge case list</translation>
    </message>
    <message>
        <source>Windows can&apos;t give a folder the name &quot;%1&quot;. Choose another for the case.</source>
        <translation>Windows kann einem Ordner nicht den Namen „%1“ geben. Wählen Sie für den Fall einen anderen.</translation>
    </message>
    <message>
        <source>%1 is the folder of the case &quot;%2&quot; already.</source>
        <translation>%1 ist bereits der Ordner des Falls „%2“.</translation>
    </message>
    <message>
        <source>The cases &quot;%1&quot; and &quot;%2&quot; have the same folder, %3. Remove one, or give it another folder.</source>
        <translation>Die Fälle „%1“ und „%2“ haben denselben Ordner, %3. Entfernen Sie einen, oder geben Sie ihm einen anderen Ordner.</translation>
    </message>
</context>
<context>
    <name>app::CaseState</name>
    <message>
        <source>%1 was written by a later REA Bridge.</source>
        <translation>%1 wurde von einer neueren REA Bridge geschrieben.</translation>
    </message>
    <message>
        <source>%1 is damaged.</source>
        <translation>%1 ist beschädigt.</translation>
    </message>
    <message>
        <source>The case&apos;s saved target can&apos;t be read: %1</source>
        <translation>Das gespeicherte Ziel des Falls lässt sich nicht lesen: %1</translation>
    </message>
</context>
<context>
    <name>app::Checkup</name>
    <message>
        <source>Host</source>
        <translation>Host</translation>
    </message>
    <message>
        <source>It isn&apos;t running, so this is with the environment of this command.</source>
        <translation>Er läuft nicht, daher gilt hier die Umgebung dieses Befehls.</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
</context>
<context>
    <name>app::ClientEditor</name>
    <message>
        <source>%1 is connected by HTTP, and only the connector can give a session variables of its own.</source>
        <translation>%1 ist über HTTP verbunden, und nur der Connector kann einer Sitzung eigene Variablen geben.</translation>
    </message>
</context>
<context>
    <name>app::ClientFiles</name>
    <message>
        <source>%1, %2. The file was left as it is.</source>
        <translation>%1, %2. Die Datei blieb unverändert.</translation>
    </message>
</context>
<context>
    <name>app::ClientRecord</name>
    <message>
        <source>%1 is damaged. Mend it, or delete it to forget what was switched off.</source>
        <translation>%1 ist beschädigt. Reparieren Sie die Datei, oder löschen Sie sie, um zu vergessen, was abgeschaltet wurde.</translation>
    </message>
</context>
<context>
    <name>app::ClientSetup</name>
    <message>
        <source>%1 needs the token itself, which only a running host has.</source>
        <translation>%1 braucht das Token selbst, und das hat nur ein laufender Host.</translation>
    </message>
    <message>
        <source>Not carried over: %1.</source>
        <translation>Nicht übernommen: %1.</translation>
    </message>
    <message>
        <source>We know of no HTTP entry for %1, so it takes only the connector.</source>
        <translation>Wir kennen keinen HTTP-Eintrag für %1, daher nimmt es nur den Connector.</translation>
    </message>
    <message>
        <source>The Agent Host of %1 doesn&apos;t get an entry that asks for the token. The connector works there too.</source>
        <translation>Der Agent Host von %1 erhält keinen Eintrag, der nach dem Token fragt. Der Connector funktioniert auch dort.</translation>
    </message>
</context>
<context>
    <name>app::ClientStatus</name>
    <message>
        <source>The entry &quot;%1&quot; in %2 starts a REA of its own. That file belongs to a project, so only you can change it.</source>
        <translation>Der Eintrag „%1“ in %2 startet ein eigenes REA. Diese Datei gehört zu einem Projekt, deshalb können nur Sie sie ändern.</translation>
    </message>
    <message>
        <source>The entry &quot;%1&quot; in %2 starts a REA of its own.</source>
        <translation>Der Eintrag „%1“ in %2 startet ein eigenes REA.</translation>
    </message>
    <message>
        <source>The entry &quot;%1&quot; for %2 starts a REA of its own.</source>
        <translation>Der Eintrag „%1“ für %2 startet ein eigenes REA.</translation>
    </message>
    <message>
        <source>The bridge is set up only for %1.</source>
        <translation>Die Bridge ist nur für %1 eingerichtet.</translation>
    </message>
</context>
<context>
    <name>app::ConfigText</name>
    <message>
        <source>not UTF-8 text</source>
        <translation>kein UTF-8-Text</translation>
    </message>
    <message>
        <source>%1 can&apos;t be changed safely the way it is written; edit it by hand</source>
        <translation>%1 lässt sich in dieser Schreibweise nicht sicher ändern; bearbeiten Sie es von Hand</translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation>Zeile %1: %2</translation>
    </message>
    <message>
        <source>not valid JSON</source>
        <translation>kein gültiges JSON</translation>
    </message>
    <message>
        <source>a JSON object was expected</source>
        <translation>ein JSON-Objekt wurde erwartet</translation>
    </message>
    <message>
        <source>an inline table can&apos;t be changed here; edit it by hand</source>
        <translation>eine Inline-Tabelle lässt sich hier nicht ändern; bearbeiten Sie sie von Hand</translation>
    </message>
</context>
<context>
    <name>app::DecompilerTrial</name>
    <message>
        <source>REA&apos;s answer holds no code.</source>
        <translation>Die Antwort von REA enthält keinen Code.</translation>
    </message>
    <message>
        <source>%1 can&apos;t be copied: %2</source>
        <translation>%1 lässt sich nicht kopieren: %2</translation>
    </message>
</context>
<context>
    <name>app::Download</name>
    <message>
        <source>the server has sent nothing for a minute</source>
        <translation>der Server hat eine Minute lang nichts gesendet</translation>
    </message>
    <message>
        <source>it is larger than 2 GiB</source>
        <translation>es ist größer als 2 GiB</translation>
    </message>
    <message>
        <source>can&apos;t write %1: %2</source>
        <translation>%1 kann nicht geschrieben werden: %2</translation>
    </message>
    <message>
        <source>the server answered %1 %2</source>
        <translation>der Server antwortete mit %1 %2</translation>
    </message>
</context>
<context>
    <name>app::EvidenceCollector</name>
    <message>
        <source>The Evidence of one or more recent calls of %1 couldn&apos;t be saved, because REA no longer gave it out. Make those calls again if you need it.</source>
        <translation>Die Evidence eines oder mehrerer kürzlicher Aufrufe von %1 konnte nicht gespeichert werden, weil REA sie nicht mehr herausgab. Wiederholen Sie diese Aufrufe, wenn Sie sie brauchen.</translation>
    </message>
    <message>
        <source>REA ended before it had exported its Evidence. The case has each record that a reply named, but may lack others.</source>
        <translation>REA wurde beendet, bevor es seine Evidence exportiert hatte. Der Fall hat jeden Datensatz, den eine Antwort genannt hat, andere können aber fehlen.</translation>
    </message>
</context>
<context>
    <name>app::EvidenceDatabase</name>
    <message>
        <source>Can&apos;t use the case&apos;s Evidence in %1: %2</source>
        <translation>Die Evidence des Falls in %1 ist nicht nutzbar: %2</translation>
    </message>
    <message>
        <source>The stored record %1 is damaged.</source>
        <translation>Der gespeicherte Datensatz %1 ist beschädigt.</translation>
    </message>
</context>
<context>
    <name>app::EvidenceExportText</name>
    <message>
        <source>%1 exists. Name another file.</source>
        <translation>%1 existiert bereits. Wählen Sie eine andere Datei.</translation>
    </message>
    <message>
        <source>The case has no such Evidence.</source>
        <translation>Der Fall hat keine solche Evidence.</translation>
    </message>
    <message>
        <source>%1 has been written, but lacks the case&apos;s latest Evidence. %2</source>
        <translation>%1 wurde geschrieben, doch die neueste Evidence des Falls fehlt darin. %2</translation>
    </message>
</context>
<context>
    <name>app::ExportText</name>
    <message>
        <source>The name of an export ends in .jsonl, .csv or .md; got %1.</source>
        <translation>Der Name eines Exports endet auf .jsonl, .csv oder .md; angegeben wurde %1.</translation>
    </message>
    <message>
        <source>Can&apos;t write %1: %2</source>
        <translation>%1 lässt sich nicht schreiben: %2</translation>
    </message>
</context>
<context>
    <name>app::FileChange</name>
    <message>
        <source>%1 changed in the meantime, so it was left alone. Try again.</source>
        <translation>%1 wurde inzwischen geändert und blieb daher unberührt. Versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>Can&apos;t write %1: %2</source>
        <translation>%1 lässt sich nicht schreiben: %2</translation>
    </message>
    <message>
        <source>%1 has a hard link, which this change splits: the other name keeps the old text.</source>
        <translation>%1 hat einen harten Link, den diese Änderung auftrennt: Der andere Name behält den alten Text.</translation>
    </message>
    <message>
        <source>%1 would lose its owner or group, so it was left alone.</source>
        <translation>%1 würde Eigentümer oder Gruppe verlieren und blieb deshalb unverändert.</translation>
    </message>
</context>
<context>
    <name>app::FileHashes</name>
    <message>
        <source>It no longer exists.</source>
        <translation>Die Datei existiert nicht mehr.</translation>
    </message>
    <message>
        <source>It is no ordinary file that can be read.</source>
        <translation>Es ist keine gewöhnliche, lesbare Datei.</translation>
    </message>
</context>
<context>
    <name>app::ForeignFile</name>
    <message>
        <source>REA left no ordinary file at %1.</source>
        <translation>REA hat unter %1 keine gewöhnliche Datei hinterlassen.</translation>
    </message>
</context>
<context>
    <name>app::GhidraInstaller</name>
    <message>
        <source>The archive isn&apos;t a Ghidra release: it has no %1.</source>
        <translation>Das Archiv ist keine Ghidra-Ausgabe: Es enthält kein %1.</translation>
    </message>
    <message>
        <source>The installed REA wants Ghidra %1, and will refuse %2.</source>
        <translation>Das installierte REA verlangt Ghidra %1 und wird %2 ablehnen.</translation>
    </message>
    <message>
        <source>Trying the new Ghidra</source>
        <translation>Das neue Ghidra wird ausprobiert</translation>
    </message>
    <message>
        <source>Ghidra also needs JDK %1. To get one, run &quot;rea-bridge install jdk&quot;.</source>
        <translation>Ghidra braucht außerdem JDK %1. Sie erhalten es mit &quot;rea-bridge install jdk&quot;.</translation>
    </message>
    <message>
        <source>The installed REA refuses Ghidra %1. %2</source>
        <translation>Das installierte REA lehnt Ghidra %1 ab. %2</translation>
    </message>
    <message>
        <source>This archive has no decompiler for this machine; Ghidra&apos;s own guide says how to build one.</source>
        <translation>Dieses Archiv enthält keinen Decompiler für diesen Rechner; Ghidras Anleitung beschreibt, wie man einen baut.</translation>
    </message>
</context>
<context>
    <name>app::GhidraRelease</name>
    <message>
        <source>We know of no archive of Ghidra %1 that REA can use on %2 with %3. Build Ghidra as its own guide says, and set GHIDRA_INSTALL_DIR.</source>
        <translation>Wir kennen kein Archiv von Ghidra %1, das REA unter %2 mit %3 verwenden kann. Bauen Sie Ghidra nach dessen Anleitung, und setzen Sie GHIDRA_INSTALL_DIR.</translation>
    </message>
    <message>
        <source>We know of no archive of Ghidra %1. Install it by its URL and SHA-256.</source>
        <translation>Wir kennen kein Archiv von Ghidra %1. Installieren Sie es über seine URL und SHA-256.</translation>
    </message>
</context>
<context>
    <name>app::GhidraStatus</name>
    <message>
        <source>REA decides which Ghidra and JDK fit, and it can&apos;t be asked.</source>
        <translation>REA bestimmt, welches Ghidra und welches JDK passen, lässt sich aber nicht fragen.</translation>
    </message>
    <message>
        <source>REA doesn&apos;t say which Ghidra it wants. Install one by its version, or by its URL and SHA-256.</source>
        <translation>REA sagt nicht, welches Ghidra es verlangt. Installieren Sie eines über seine Version oder über URL und SHA-256.</translation>
    </message>
</context>
<context>
    <name>app::GuardSettings</name>
    <message>
        <source>A rule is for one tool&apos;s name, or for the class @run, @network or @write; got &quot;%1&quot;.</source>
        <translation>Eine Regel gilt für den Namen eines Werkzeugs oder für die Klasse @run, @network oder @write; angegeben war „%1“.</translation>
    </message>
    <message>
        <source>A rule must say allow, ask or deny; got &quot;%1&quot;.</source>
        <translation>Eine Regel muss allow, ask oder deny lauten; angegeben war „%1“.</translation>
    </message>
</context>
<context>
    <name>app::GuardText</name>
    <message>
        <source>No.</source>
        <translation>Nein.</translation>
    </message>
    <message>
        <source>Only if you approve the call.</source>
        <translation>Nur wenn Sie den Aufruf genehmigen.</translation>
    </message>
    <message>
        <source>Only through a program that you approve.</source>
        <translation>Nur über ein Programm, das Sie genehmigen.</translation>
    </message>
    <message>
        <source>Yes.</source>
        <translation>Ja.</translation>
    </message>
    <message>
        <source>Yes, through a program that it runs.</source>
        <translation>Ja, über ein Programm, das er ausführt.</translation>
    </message>
    <message>
        <source>It can write wherever you can.</source>
        <translation>Er kann überall schreiben, wo Sie es können.</translation>
    </message>
    <message>
        <source>Reach the network?</source>
        <translation>Das Netzwerk erreichen?</translation>
    </message>
    <message>
        <source>Run programs?</source>
        <translation>Programme ausführen?</translation>
    </message>
    <message>
        <source>They run in the sandbox.</source>
        <translation>Sie laufen in der Sandbox.</translation>
    </message>
    <message>
        <source>They run as you, with no sandbox.</source>
        <translation>Sie laufen mit Ihren Rechten, ohne Sandbox.</translation>
    </message>
    <message>
        <source>No. The sandbox has no network.</source>
        <translation>Nein. Die Sandbox hat kein Netzwerk.</translation>
    </message>
    <message>
        <source>Write files?</source>
        <translation>Dateien schreiben?</translation>
    </message>
    <message>
        <source>These tools have looser rules of their own, which come first: %1.</source>
        <translation>Diese Werkzeuge haben eigene, lockerere Regeln, die Vorrang haben: %1.</translation>
    </message>
    <message>
        <source>Allow</source>
        <translation>Erlauben</translation>
    </message>
    <message>
        <source>Ask me</source>
        <translation>Mich fragen</translation>
    </message>
    <message>
        <source>Deny</source>
        <translation>Verweigern</translation>
    </message>
    <message>
        <source>No sandbox</source>
        <translation>Keine Sandbox</translation>
    </message>
    <message>
        <source>Sandbox with network</source>
        <translation>Sandbox mit Netzwerk</translation>
    </message>
    <message>
        <source>Sandbox with no network</source>
        <translation>Sandbox ohne Netzwerk</translation>
    </message>
    <message>
        <source>Tools that run programs (%1)</source>
        <translation>Werkzeuge, die Programme ausführen (%1)</translation>
    </message>
    <message>
        <source>Tools that use the network (%1)</source>
        <translation>Werkzeuge, die das Netzwerk nutzen (%1)</translation>
    </message>
    <message>
        <source>Tools that write files (%1)</source>
        <translation>Werkzeuge, die Dateien schreiben (%1)</translation>
    </message>
    <message>
        <source>It can write only in its client&apos;s folder, unless that is your home, in the folders that you have granted REA, and in its temporary folder.</source>
        <translation>Er kann nur im Ordner seines Clients schreiben, sofern das nicht Ihr Home-Ordner ist, in den Ordnern, die Sie REA gewährt haben, und in seinem temporären Ordner.</translation>
    </message>
    <message>
        <source>It can write only in %1 or a worktree of it, in the case&apos;s saved state, in the folders that you have granted REA, and in its temporary folder.</source>
        <translation>Er kann nur in %1 oder einem Worktree davon schreiben, im gespeicherten Zustand des Falls, in den Ordnern, die Sie REA gewährt haben, und in seinem temporären Ordner.</translation>
    </message>
    <message>
        <source>a program, or someone else&apos;s code</source>
        <translation>ein Programm oder fremden Code</translation>
    </message>
    <message>
        <source>It would run %1 as you, with no sandbox.</source>
        <translation>Der Aufruf würde %1 mit Ihren Rechten ausführen, ohne Sandbox.</translation>
    </message>
    <message>
        <source>It would run %1 in the sandbox.</source>
        <translation>Der Aufruf würde %1 in der Sandbox ausführen.</translation>
    </message>
    <message>
        <source>The program would get these arguments: %1</source>
        <translation>Das Programm bekäme diese Argumente: %1</translation>
    </message>
    <message>
        <source>The sandbox would keep it from the network.</source>
        <translation>Die Sandbox würde ihn vom Netzwerk fernhalten.</translation>
    </message>
    <message>
        <source>It would connect to %1</source>
        <translation>Er würde sich verbinden mit: %1</translation>
    </message>
    <message>
        <source>It could use the network.</source>
        <translation>Er könnte das Netzwerk nutzen.</translation>
    </message>
    <message>
        <source>It would write to %1</source>
        <translation>Er würde schreiben nach: %1</translation>
    </message>
    <message>
        <source>It could write files.</source>
        <translation>Er könnte Dateien schreiben.</translation>
    </message>
</context>
<context>
    <name>app::HandoverOperations</name>
    <message>
        <source>The name %1 is taken by a removed case&apos;s work.</source>
        <translation>Der Name %1 ist durch die Arbeit eines entfernten Falls belegt.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; isn&apos;t a folder.</source>
        <translation>„%1“ ist kein Ordner.</translation>
    </message>
    <message>
        <source>Waiting for the latest results…</source>
        <translation>Warten auf die neuesten Ergebnisse…</translation>
    </message>
    <message>
        <source>%1 wasn&apos;t imported: %2</source>
        <translation>%1 wurde nicht importiert: %2</translation>
    </message>
    <message>
        <source>The host is stopping.</source>
        <translation>Der Host wird beendet.</translation>
    </message>
</context>
<context>
    <name>app::HealthOperations</name>
    <message>
        <source>The bridge isn&apos;t listening. Start it first.</source>
        <translation>Die Bridge nimmt keine Verbindungen an. Starten Sie sie zuerst.</translation>
    </message>
    <message>
        <source>Connection</source>
        <translation>Verbindung</translation>
    </message>
    <message>
        <source>Mend that, and test again. Your clients&apos; entries can stay as they are.</source>
        <translation>Beheben Sie das und testen Sie erneut. Die Einträge Ihrer Clients können bleiben.</translation>
    </message>
    <message>
        <source>%1 %2 answered, with %3 tools.</source>
        <translation>%1 %2 hat geantwortet, mit %3 Werkzeugen.</translation>
    </message>
</context>
<context>
    <name>app::Host</name>
    <message>
        <source>The host is stopping.</source>
        <translation>Der Host wird beendet.</translation>
    </message>
    <message>
        <source>%1 is missing or empty, so the bridge keeps its earlier settings. Put it back, or restart the bridge.</source>
        <translation>%1 fehlt oder ist leer, daher behält die Bridge ihre bisherigen Einstellungen. Stellen Sie die Datei wieder her, oder starten Sie die Bridge neu.</translation>
    </message>
    <message>
        <source>The case %1 has work that isn&apos;t saved. %2</source>
        <translation>Der Fall %1 hat ungespeicherte Arbeit. %2</translation>
    </message>
    <message>
        <source>The latest replies aren&apos;t in the journal. %1</source>
        <translation>Die letzten Antworten stehen nicht im Journal. %1</translation>
    </message>
</context>
<context>
    <name>app::HostChecks</name>
    <message>
        <source>Looking…</source>
        <translation>Wird gesucht …</translation>
    </message>
    <message>
        <source>Listener</source>
        <translation>Listener</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Correct the setting.</source>
        <translation>Korrigieren Sie die Einstellung.</translation>
    </message>
    <message>
        <source>Choose another port or address, or stop the program that holds it.</source>
        <translation>Wählen Sie einen anderen Port oder eine andere Adresse, oder beenden Sie das Programm, das sie belegt.</translation>
    </message>
    <message>
        <source>Mend the file in an editor, and try again.</source>
        <translation>Korrigieren Sie die Datei in einem Editor und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>Correct the variable and restart REA Bridge, or do without it.</source>
        <translation>Korrigieren Sie die Variable und starten Sie REA Bridge neu, oder verzichten Sie auf sie.</translation>
    </message>
    <message>
        <source>The bridge is stopped, so no client can connect.</source>
        <translation>Die Bridge ist angehalten, daher kann sich kein Client verbinden.</translation>
    </message>
    <message>
        <source>Listening at %1</source>
        <translation>Erreichbar unter %1</translation>
    </message>
    <message>
        <source>Other machines can reach it, and its traffic isn&apos;t encrypted. Use 127.0.0.1 unless you mean that.</source>
        <translation>Andere Rechner können sie erreichen, und der Verkehr ist unverschlüsselt. Verwenden Sie 127.0.0.1, sofern das nicht gewollt ist.</translation>
    </message>
    <message>
        <source>Token</source>
        <translation>Token</translation>
    </message>
    <message>
        <source>Slots</source>
        <translation>Plätze</translation>
    </message>
    <message>
        <source>%1 of %2 in use</source>
        <translation>%1 von %2 belegt</translation>
    </message>
    <message>
        <source>Another client may be refused. End a session, or allow more at once.</source>
        <translation>Ein weiterer Client wird womöglich abgewiesen. Beenden Sie eine Sitzung oder erlauben Sie mehr zugleich.</translation>
    </message>
    <message>
        <source>Journal</source>
        <translation>Journal</translation>
    </message>
    <message>
        <source>New calls are being recorded.</source>
        <translation>Neue Aufrufe werden aufgezeichnet.</translation>
    </message>
    <message>
        <source>Sessions work as usual, and their calls are recorded once this is mended.</source>
        <translation>Sitzungen arbeiten wie gewohnt, und ihre Aufrufe werden aufgezeichnet, sobald dies behoben ist.</translation>
    </message>
    <message>
        <source>%1; HTTP sessions outside cases have %2 of their %3</source>
        <translation>%1; HTTP-Sitzungen außerhalb von Fällen belegen %2 ihrer %3</translation>
    </message>
    <message>
        <source>Evidence not saved</source>
        <translation>Evidence nicht gespeichert</translation>
    </message>
    <message>
        <source>The case %1 can&apos;t save its work. %2</source>
        <translation>Der Fall %1 kann seine Arbeit nicht speichern. %2</translation>
    </message>
    <message>
        <source>Mend that, and keep the bridge running. It tries again by itself.</source>
        <translation>Beheben Sie das und lassen Sie die Bridge laufen. Sie versucht es von selbst erneut.</translation>
    </message>
    <message>
        <source>Stored results</source>
        <translation>Gespeicherte Ergebnisse</translation>
    </message>
    <message>
        <source>The journal and its results take more than %1 GiB.</source>
        <translation>Das Journal und seine Ergebnisse belegen mehr als %1 GiB.</translation>
    </message>
    <message>
        <source>To prune it, set journal_days, which spares notes and what they cite. Or remove a finished case with: rea-bridge case remove NAME --purge</source>
        <translation>Zum Ausdünnen setzen Sie journal_days; Notizen und was sie zitieren bleiben erhalten. Oder entfernen Sie einen abgeschlossenen Fall mit: rea-bridge case remove NAME --purge</translation>
    </message>
</context>
<context>
    <name>app::HostLock</name>
    <message>
        <source>REA Bridge is already running (pid %1). To stop it: rea-bridge stop</source>
        <translation>REA Bridge läuft bereits (PID %1). Zum Beenden: rea-bridge stop</translation>
    </message>
    <message>
        <source>Can&apos;t create the lock file %1.</source>
        <translation>Die Sperrdatei %1 lässt sich nicht anlegen.</translation>
    </message>
    <message>
        <source>REA Bridge is already running. To stop it: rea-bridge stop</source>
        <translation>REA Bridge läuft bereits. Zum Beenden: rea-bridge stop</translation>
    </message>
</context>
<context>
    <name>app::HttpProbe</name>
    <message>
        <source>REA didn&apos;t start. The ended session on the Sessions page says why.</source>
        <translation>REA ist nicht gestartet. Die beendete Sitzung auf der Seite „Sitzungen“ nennt den Grund.</translation>
    </message>
    <message>
        <source>Every slot is in use. End a session, or allow more at once.</source>
        <translation>Alle Plätze sind belegt. Beenden Sie eine Sitzung oder erlauben Sie mehr zugleich.</translation>
    </message>
    <message>
        <source>It failed: %1</source>
        <translation>Fehlgeschlagen: %1</translation>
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
        <translation>%1 %2 ist installiert.</translation>
    </message>
    <message>
        <source>%1 %2 is there and works, so it stays.</source>
        <translation>%1 %2 ist vorhanden, funktioniert und bleibt deshalb.</translation>
    </message>
</context>
<context>
    <name>app::Installer</name>
    <message>
        <source>Cancelled.</source>
        <translation>Abgebrochen.</translation>
    </message>
    <message>
        <source>%1 failed: %2</source>
        <translation>%1 ist fehlgeschlagen: %2</translation>
    </message>
    <message>
        <source>%1 Nothing was changed.</source>
        <translation>%1 Es wurde nichts geändert.</translation>
    </message>
</context>
<context>
    <name>app::IntakeText</name>
    <message>
        <source>%1 isn&apos;t a whole Evidence bundle.</source>
        <translation>%1 ist kein vollständiges Evidence-Bündel.</translation>
    </message>
    <message>
        <source>The Evidence in %1 couldn&apos;t be taken into the case: %2</source>
        <translation>Die Evidence in %1 konnte nicht in den Fall übernommen werden: %2</translation>
    </message>
    <message>
        <source>The latest Evidence wasn&apos;t saved: %1</source>
        <translation>Die neueste Evidence wurde nicht gespeichert: %1</translation>
    </message>
</context>
<context>
    <name>app::JdkInstaller</name>
    <message>
        <source>It isn&apos;t known which JDK is needed. Name one, as in &quot;rea-bridge install jdk 25&quot;.</source>
        <translation>Es ist nicht bekannt, welches JDK nötig ist. Nennen Sie eines, etwa &quot;rea-bridge install jdk 25&quot;.</translation>
    </message>
    <message>
        <source>We know of no JDK archive for %1.</source>
        <translation>Wir kennen kein JDK-Archiv für %1.</translation>
    </message>
    <message>
        <source>%1 lists no JDK %2 for this machine.</source>
        <translation>%1 führt kein JDK %2 für diesen Rechner.</translation>
    </message>
    <message>
        <source>Trying the new JDK</source>
        <translation>Das neue JDK wird ausprobiert</translation>
    </message>
    <message>
        <source>The archive holds no JDK that runs on this machine.</source>
        <translation>Das Archiv enthält kein JDK, das auf diesem Rechner läuft.</translation>
    </message>
    <message>
        <source>REA&apos;s Ghidra needs JDK %1, and this is %2.</source>
        <translation>Das Ghidra von REA braucht JDK %1, und dies ist %2.</translation>
    </message>
</context>
<context>
    <name>app::JournalBacklog</name>
    <message>
        <source>The journal was damaged. It was set aside as %1, and a new one was begun.</source>
        <translation>Das Journal war beschädigt. Es wurde als %1 beiseitegelegt, und ein neues wurde begonnen.</translation>
    </message>
    <message>
        <source>Rows that were lost: %1.</source>
        <translation>Verlorene Einträge: %1.</translation>
    </message>
    <message>
        <source>Replies that were lost: %1.</source>
        <translation>Verlorene Antworten: %1.</translation>
    </message>
</context>
<context>
    <name>app::JournalDatabase</name>
    <message>
        <source>Can&apos;t use the journal %1: %2</source>
        <translation>Das Journal %1 kann nicht verwendet werden: %2</translation>
    </message>
</context>
<context>
    <name>app::JournalFilter</name>
    <message>
        <source>A time is like 2026-03-31, 2026-03-31T14:00, 90m, 2h or 7d; got &quot;%1&quot;.</source>
        <translation>Eine Zeit sieht so aus: 2026-03-31, 2026-03-31T14:00, 90m, 2h oder 7d; angegeben wurde „%1“.</translation>
    </message>
    <message>
        <source>A sample is named by its SHA-256, or the start of that; got &quot;%1&quot;.</source>
        <translation>Eine Probe wird mit ihrem SHA-256 oder dessen Anfang benannt; angegeben wurde „%1“.</translation>
    </message>
    <message>
        <source>The limit must be a whole number above 0; got &quot;%1&quot;.</source>
        <translation>Die Obergrenze muss eine ganze Zahl über 0 sein; angegeben wurde „%1“.</translation>
    </message>
    <message>
        <source>An id is a whole number above 0; got &quot;%1&quot;.</source>
        <translation>Eine ID ist eine ganze Zahl über 0; angegeben war „%1“.</translation>
    </message>
</context>
<context>
    <name>app::JournalText</name>
    <message>
        <source>REA was parked</source>
        <translation>REA wurde geparkt</translation>
    </message>
    <message>
        <source>REA was handed over</source>
        <translation>REA wurde übergeben</translation>
    </message>
    <message>
        <source>The parked REA was stopped</source>
        <translation>Das geparkte REA wurde beendet</translation>
    </message>
    <message>
        <source>The saved state was restored</source>
        <translation>Der gespeicherte Zustand wurde wiederhergestellt</translation>
    </message>
    <message>
        <source>The restore was incomplete</source>
        <translation>Die Wiederherstellung war unvollständig</translation>
    </message>
    <message>
        <source>The Evidence wasn&apos;t saved</source>
        <translation>Die Evidence wurde nicht gespeichert</translation>
    </message>
    <message>
        <source>Variables were changed</source>
        <translation>Variablen wurden geändert</translation>
    </message>
    <message>
        <source>The case was reset</source>
        <translation>Der Fall wurde zurückgesetzt</translation>
    </message>
    <message>
        <source>A session ended</source>
        <translation>Eine Sitzung endete</translation>
    </message>
    <message>
        <source>Interrupted</source>
        <translation>Unterbrochen</translation>
    </message>
    <message>
        <source>The arguments were too long to keep whole.</source>
        <translation>Die Argumente waren zu lang, um sie ganz aufzubewahren.</translation>
    </message>
    <message>
        <source>Target: %1</source>
        <translation>Ziel: %1</translation>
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
        <translation>Antwort: %1</translation>
    </message>
    <message>
        <source>Session: %1</source>
        <translation>Sitzung: %1</translation>
    </message>
    <message>
        <source>Rules were changed</source>
        <translation>Regeln wurden geändert</translation>
    </message>
    <message>
        <source>The guard&apos;s settings were changed</source>
        <translation>Die Einstellungen des Schutzes wurden geändert</translation>
    </message>
    <message>
        <source>A rule denied a call</source>
        <translation>Eine Regel hat einen Aufruf verweigert</translation>
    </message>
    <message>
        <source>You were asked about a call</source>
        <translation>Sie wurden zu einem Aufruf gefragt</translation>
    </message>
    <message>
        <source>You approved a call</source>
        <translation>Sie haben einen Aufruf genehmigt</translation>
    </message>
    <message>
        <source>You approved a tool for the session</source>
        <translation>Sie haben ein Werkzeug für die Sitzung genehmigt</translation>
    </message>
    <message>
        <source>You refused a call</source>
        <translation>Sie haben einen Aufruf abgelehnt</translation>
    </message>
    <message>
        <source>A call wasn&apos;t approved in time</source>
        <translation>Ein Aufruf wurde nicht rechtzeitig genehmigt</translation>
    </message>
    <message>
        <source>The session was paused</source>
        <translation>Die Sitzung wurde angehalten</translation>
    </message>
    <message>
        <source>The session was resumed</source>
        <translation>Die Sitzung wurde fortgesetzt</translation>
    </message>
    <message>
        <source>The session made very many calls</source>
        <translation>Die Sitzung hat sehr viele Aufrufe gemacht</translation>
    </message>
    <message>
        <source>The memory limit was near</source>
        <translation>Die Speichergrenze war fast erreicht</translation>
    </message>
    <message>
        <source>The memory limit was passed</source>
        <translation>Die Speichergrenze wurde überschritten</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>A held call&apos;s client left</source>
        <translation>Der Client eines zurückgehaltenen Aufrufs ist gegangen</translation>
    </message>
    <message>
        <source>Time: %1</source>
        <translation>Zeit: %1</translation>
    </message>
    <message>
        <source>Error code: %1</source>
        <translation>Fehlercode: %1</translation>
    </message>
    <message>
        <source>REA was replaced</source>
        <translation>REA wurde ersetzt</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Notiz</translation>
    </message>
    <message>
        <source>A note was changed</source>
        <translation>Eine Notiz wurde geändert</translation>
    </message>
    <message>
        <source>A note was removed</source>
        <translation>Eine Notiz wurde entfernt</translation>
    </message>
    <message>
        <source>Evidence was added</source>
        <translation>Evidence wurde hinzugefügt</translation>
    </message>
    <message>
        <source>A call was outside REA&apos;s permissions</source>
        <translation>Ein Aufruf lag außerhalb der Berechtigungen von REA</translation>
    </message>
    <message>
        <source>The case was imported</source>
        <translation>Der Fall wurde importiert</translation>
    </message>
    <message>
        <source>You accepted the imported edits</source>
        <translation>Sie haben die importierten Bearbeitungen angenommen</translation>
    </message>
    <message>
        <source>The package&apos;s sender</source>
        <translation>Absender des Pakets</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Sie</translation>
    </message>
    <message>
        <source>%1 (imported)</source>
        <translation>%1 (importiert)</translation>
    </message>
    <message>
        <source>Imported: %1</source>
        <translation>Importiert: %1</translation>
    </message>
</context>
<context>
    <name>app::LastSave</name>
    <message>
        <source>REA didn&apos;t answer, so its Evidence wasn&apos;t saved.</source>
        <translation>REA hat nicht geantwortet, daher wurde seine Evidence nicht gespeichert.</translation>
    </message>
    <message>
        <source>Its Evidence is in %1</source>
        <translation>Seine Evidence liegt in %1</translation>
    </message>
    <message>
        <source>Its Evidence wasn&apos;t saved: %1</source>
        <translation>Seine Evidence wurde nicht gespeichert: %1</translation>
    </message>
</context>
<context>
    <name>app::LineFile</name>
    <message>
        <source>It lacks the file %1.</source>
        <translation>Die Datei %1 fehlt.</translation>
    </message>
    <message>
        <source>The line is too long.</source>
        <translation>Die Zeile ist zu lang.</translation>
    </message>
    <message>
        <source>The line is no JSON object.</source>
        <translation>Die Zeile ist kein JSON-Objekt.</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1, Zeile %2: %3</translation>
    </message>
</context>
<context>
    <name>app::LossNotes</name>
    <message>
        <source>The bridge ended before it had saved all of this case&apos;s work, so the results of the last calls may be missing. Make those calls again if you need them.</source>
        <translation>Die Bridge wurde beendet, bevor sie die ganze Arbeit dieses Falls gespeichert hatte. Die Ergebnisse der letzten Aufrufe können daher fehlen. Wiederholen Sie diese Aufrufe, wenn Sie sie brauchen.</translation>
    </message>
</context>
<context>
    <name>app::McpProbe</name>
    <message>
        <source>It didn&apos;t answer within %1 s.</source>
        <translation>Es hat nicht innerhalb von %1 s geantwortet.</translation>
    </message>
</context>
<context>
    <name>app::MemoryLimiter</name>
    <message>
        <source>REA and its engines use %1 MiB, and the limit is %2 MiB.</source>
        <translation>REA und seine Engines belegen %1 MiB, die Grenze liegt bei %2 MiB.</translation>
    </message>
    <message>
        <source>Over its memory limit: %1</source>
        <translation>Über der Speichergrenze: %1</translation>
    </message>
</context>
<context>
    <name>app::MissingTools</name>
    <message>
        <source>%1: about %2 MB</source>
        <translation>%1: etwa %2 MB</translation>
    </message>
    <message>
        <source>%1: about %2 MB, unless REA finds one that works</source>
        <translation>%1: etwa %2 MB, sofern REA kein funktionierendes findet</translation>
    </message>
    <message>
        <source>In all: about %1 MB</source>
        <translation>Insgesamt: etwa %1 MB</translation>
    </message>
    <message>
        <source>Optional. REA needs it, or another engine, to analyse native code.</source>
        <translation>Optional. REA braucht es oder eine andere Engine, um nativen Code zu analysieren.</translation>
    </message>
    <message>
        <source>Version %1, which this REA takes.</source>
        <translation>Version %1, die dieses REA annimmt.</translation>
    </message>
    <message>
        <source>Version %1 fits this REA.</source>
        <translation>Version %1 passt zu diesem REA.</translation>
    </message>
    <message>
        <source>This REA refuses your version %1.</source>
        <translation>Dieses REA lehnt Ihre Version %1 ab.</translation>
    </message>
    <message>
        <source>Only Ghidra needs it.</source>
        <translation>Nur Ghidra braucht es.</translation>
    </message>
    <message>
        <source>Version %1, which Ghidra takes.</source>
        <translation>Version %1, die Ghidra annimmt.</translation>
    </message>
    <message>
        <source>None was found.</source>
        <translation>Es wurde keines gefunden.</translation>
    </message>
    <message>
        <source>The one found is %1.</source>
        <translation>Gefunden wurde %1.</translation>
    </message>
    <message>
        <source>Ghidra needs JDK %1.</source>
        <translation>Ghidra braucht JDK %1.</translation>
    </message>
</context>
<context>
    <name>app::NodeInstaller</name>
    <message>
        <source>%1 isn&apos;t named as Node.js names its archives, so its SHA-256 can&apos;t be looked up. Give it with --sha256.</source>
        <translation>%1 heißt nicht wie ein Archiv von Node.js, daher lässt sich seine SHA-256 nicht nachschlagen. Geben Sie sie mit --sha256 an.</translation>
    </message>
    <message>
        <source>%1 lists no Node.js %2.</source>
        <translation>%1 führt kein Node.js %2.</translation>
    </message>
    <message>
        <source>Node.js publishes no archive %1.</source>
        <translation>Node.js veröffentlicht kein Archiv %1.</translation>
    </message>
    <message>
        <source>Trying the new Node.js</source>
        <translation>Das neue Node.js wird ausprobiert</translation>
    </message>
    <message>
        <source>The archive holds no Node.js that runs on this machine.</source>
        <translation>Das Archiv enthält kein Node.js, das auf diesem Rechner läuft.</translation>
    </message>
    <message>
        <source>REA needs Node.js %1, and this is %2.</source>
        <translation>REA braucht Node.js %1, und dies ist %2.</translation>
    </message>
    <message>
        <source>Node.js %1 runs only an older REA. The latest needs %2.</source>
        <translation>Node.js %1 führt nur ein älteres REA aus. Das neueste braucht %2.</translation>
    </message>
    <message>
        <source>That Node.js doesn&apos;t run on this machine: %1</source>
        <translation>Dieses Node.js läuft auf diesem Rechner nicht: %1</translation>
    </message>
    <message>
        <source>Node.js %1 doesn&apos;t run on this machine, so an older one is taken: %2</source>
        <translation>Node.js %1 läuft auf diesem Rechner nicht, daher wird ein älteres genommen: %2</translation>
    </message>
</context>
<context>
    <name>app::Notes</name>
    <message>
        <source>A note needs some text, and has at most %1 characters.</source>
        <translation>Eine Notiz braucht Text und hat höchstens %1 Zeichen.</translation>
    </message>
    <message>
        <source>A note can cite at most %1 results.</source>
        <translation>Eine Notiz kann höchstens %1 Ergebnisse zitieren.</translation>
    </message>
    <message>
        <source>The case %1 has no result %2 to cite.</source>
        <translation>Der Fall %1 hat kein Ergebnis %2, das zitiert werden könnte.</translation>
    </message>
    <message>
        <source>The case %1 hasn&apos;t exactly one sample whose SHA-256 starts with %2.</source>
        <translation>Der Fall %1 hat nicht genau eine Probe, deren SHA-256 mit %2 beginnt.</translation>
    </message>
    <message>
        <source>There is no note %1.</source>
        <translation>Es gibt keine Notiz %1.</translation>
    </message>
</context>
<context>
    <name>app::Npm</name>
    <message>
        <source>Node.js wasn&apos;t found.</source>
        <translation>Node.js wurde nicht gefunden.</translation>
    </message>
    <message>
        <source>Node.js %1, at %2, won&apos;t run REA.</source>
        <translation>Node.js %1 unter %2 kann REA nicht ausführen.</translation>
    </message>
    <message>
        <source>npm wasn&apos;t found beside %1 or on PATH. Install it with Node.js.</source>
        <translation>npm wurde weder neben %1 noch im PATH gefunden. Installieren Sie es zusammen mit Node.js.</translation>
    </message>
    <message>
        <source>npm couldn&apos;t tell REA&apos;s latest version. %1</source>
        <translation>npm konnte die neueste Version von REA nicht nennen. %1</translation>
    </message>
    <message>
        <source>The latest REA is %1.</source>
        <translation>Das neueste REA ist %1.</translation>
    </message>
    <message>
        <source>You have REA %1, and %2 is out.</source>
        <translation>Sie haben REA %1, und %2 ist erschienen.</translation>
    </message>
    <message>
        <source>You have REA %1, and the latest is %2.</source>
        <translation>Sie haben REA %1, und das neueste ist %2.</translation>
    </message>
</context>
<context>
    <name>app::PackageExportText</name>
    <message>
        <source>Copying the Evidence…</source>
        <translation>Die Evidence wird kopiert…</translation>
    </message>
    <message>
        <source>Copying the journal and the results…</source>
        <translation>Journal und Ergebnisse werden kopiert…</translation>
    </message>
    <message>
        <source>Copying the samples…</source>
        <translation>Die Proben werden kopiert…</translation>
    </message>
    <message>
        <source>The name of a package ends in .zip; got %1.</source>
        <translation>Der Name eines Pakets endet auf .zip; angegeben war %1.</translation>
    </message>
    <message>
        <source>Packing…</source>
        <translation>Wird gepackt…</translation>
    </message>
</context>
<context>
    <name>app::PackageImport</name>
    <message>
        <source>Unpacking…</source>
        <translation>Wird entpackt…</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>Diese Datei gibt es nicht.</translation>
    </message>
    <message>
        <source>Checking the hashes…</source>
        <translation>Die Hashes werden geprüft…</translation>
    </message>
    <message>
        <source>It was written by a later REA Bridge.</source>
        <translation>Es wurde von einer neueren REA Bridge geschrieben.</translation>
    </message>
    <message>
        <source>It holds no case of REA Bridge.</source>
        <translation>Es enthält keinen Fall von REA Bridge.</translation>
    </message>
    <message>
        <source>Copying the samples…</source>
        <translation>Die Proben werden kopiert…</translation>
    </message>
    <message>
        <source>Looking for the samples…</source>
        <translation>Die Proben werden gesucht…</translation>
    </message>
    <message>
        <source>The line is no sample.</source>
        <translation>Die Zeile ist keine Probe.</translation>
    </message>
    <message>
        <source>A call of &quot;%1&quot; is no edit of a sample.</source>
        <translation>Ein Aufruf von „%1“ ist keine Bearbeitung einer Probe.</translation>
    </message>
    <message>
        <source>Reading the Evidence…</source>
        <translation>Die Evidence wird gelesen…</translation>
    </message>
    <message>
        <source>The line is no Evidence.</source>
        <translation>Die Zeile ist keine Evidence.</translation>
    </message>
    <message>
        <source>The line is no row of a journal.</source>
        <translation>Die Zeile ist kein Journaleintrag.</translation>
    </message>
    <message>
        <source>Reading the journal and the results…</source>
        <translation>Journal und Ergebnisse werden gelesen…</translation>
    </message>
    <message>
        <source>The line is no result.</source>
        <translation>Die Zeile ist kein Ergebnis.</translation>
    </message>
    <message>
        <source>The result belongs to no row.</source>
        <translation>Das Ergebnis gehört zu keinem Eintrag.</translation>
    </message>
    <message>
        <source>The note has no time, or cites a row that the package lacks.</source>
        <translation>Die Notiz hat keine Zeit oder zitiert einen Eintrag, der im Paket fehlt.</translation>
    </message>
    <message>
        <source>Can&apos;t make %1.</source>
        <translation>%1 kann nicht angelegt werden.</translation>
    </message>
</context>
<context>
    <name>app::Paths</name>
    <message>
        <source>REA_BRIDGE_HOME must be a folder; %1 is a file.</source>
        <translation>REA_BRIDGE_HOME muss ein Ordner sein; %1 ist eine Datei.</translation>
    </message>
</context>
<context>
    <name>app::Progress</name>
    <message>
        <source>It was cancelled, and nothing has changed.</source>
        <translation>Abgebrochen. Es wurde nichts verändert.</translation>
    </message>
</context>
<context>
    <name>app::ReaEdits</name>
    <message>
        <source>This REA lacks the sample&apos;s names and comments, because they can&apos;t be read: %1</source>
        <translation>Diesem REA fehlen die Namen und Kommentare der Probe, weil sie sich nicht lesen lassen: %1</translation>
    </message>
    <message>
        <source>REA wasn&apos;t given all of the sample&apos;s names and comments. Make the call again.</source>
        <translation>REA hat nicht alle Namen und Kommentare der Probe erhalten. Wiederholen Sie den Aufruf.</translation>
    </message>
    <message>
        <source>This REA lacks %1 of the sample&apos;s names and comments. The case keeps them for the next one. %2</source>
        <translation>Diesem REA fehlen %1 der Namen und Kommentare der Probe. Der Fall bewahrt sie für das nächste auf. %2</translation>
    </message>
    <message>
        <source>a cancel had stopped its engine</source>
        <translation>ein Abbruch hatte seine Engine beendet</translation>
    </message>
</context>
<context>
    <name>app::ReaInstaller</name>
    <message>
        <source>&quot;%1&quot; is neither a version, such as 3.1.0, nor an existing tarball.</source>
        <translation>„%1“ ist weder eine Version wie 3.1.0 noch ein vorhandener Tarball.</translation>
    </message>
    <message>
        <source>Looking for Node.js</source>
        <translation>Suchen nach Node.js</translation>
    </message>
    <message>
        <source>Installing REA with npm</source>
        <translation>Installieren von REA mit npm</translation>
    </message>
    <message>
        <source>Trying the new REA</source>
        <translation>Ausprobieren des neuen REA</translation>
    </message>
    <message>
        <source>Sessions still use %1. For this copy, run: rea-bridge config unset rea_command</source>
        <translation>Sitzungen verwenden weiterhin %1. Für diese Kopie führen Sie aus: rea-bridge config unset rea_command</translation>
    </message>
    <message>
        <source>That package has no command &quot;rea&quot;.</source>
        <translation>Dieses Paket hat keinen Befehl „rea“.</translation>
    </message>
    <message>
        <source>The new REA doesn&apos;t work. %1</source>
        <translation>Das neue REA funktioniert nicht. %1</translation>
    </message>
    <message>
        <source>REA %1 needs Node.js %2, and the newest here is %3. To get another, run &quot;rea-bridge install node VERSION&quot;.</source>
        <translation>REA %1 braucht Node.js %2, und das neueste hier ist %3. Ein anderes erhalten Sie mit &quot;rea-bridge install node VERSION&quot;.</translation>
    </message>
    <message>
        <source>REA&apos;s tools with &quot;frida&quot; in their names lack their native part, because no package&apos;s install script is run. To get it, run &quot;npm rebuild frida&quot; in %1, with %2 first on PATH.</source>
        <translation>Den Werkzeugen von REA mit „frida“ im Namen fehlt ihr nativer Teil, weil kein Installationsskript eines Pakets ausgeführt wird. Um ihn zu holen, führen Sie „npm rebuild frida“ in %1 aus, mit %2 an erster Stelle im PATH.</translation>
    </message>
</context>
<context>
    <name>app::ReaLocator</name>
    <message>
        <source>The helper program %1 is missing. Install REA Bridge again.</source>
        <translation>Das Hilfsprogramm %1 fehlt. Installieren Sie REA Bridge erneut.</translation>
    </message>
    <message>
        <source>REA&apos;s working folder %1 doesn&apos;t exist.</source>
        <translation>REAs Arbeitsordner %1 existiert nicht.</translation>
    </message>
    <message>
        <source>REA is at %1, but Node.js wasn&apos;t found. To get it, run &quot;rea-bridge install node&quot;.</source>
        <translation>REA liegt unter %1, aber Node.js wurde nicht gefunden. Sie erhalten es mit &quot;rea-bridge install node&quot;.</translation>
    </message>
    <message>
        <source>REA wasn&apos;t found: there is no &quot;%1&quot; on PATH, on the login shell&apos;s PATH or in a Node.js manager&apos;s folders. Run &quot;rea-bridge install rea&quot;, or &quot;rea-bridge install all&quot; for Node.js and Ghidra too.</source>
        <translation>REA wurde nicht gefunden: Es gibt kein &quot;%1&quot; im PATH, im PATH der Login-Shell oder in den Ordnern eines Node.js-Managers. Führen Sie &quot;rea-bridge install rea&quot; aus, oder &quot;rea-bridge install all&quot; auch für Node.js und Ghidra.</translation>
    </message>
    <message>
        <source>REA wasn&apos;t found: the setting rea_command names %1, which isn&apos;t an executable file. Correct or unset that setting.</source>
        <translation>REA wurde nicht gefunden: Die Einstellung rea_command nennt %1, das ist aber keine ausführbare Datei. Korrigieren oder entfernen Sie diese Einstellung.</translation>
    </message>
</context>
<context>
    <name>app::ReaTarget</name>
    <message>
        <source>it could retain no more Evidence</source>
        <translation>es konnte keine weitere Evidence behalten</translation>
    </message>
    <message>
        <source>its engine had died</source>
        <translation>seine Engine war ausgefallen</translation>
    </message>
    <message>
        <source>The engine for %1 has stopped, and the case can&apos;t repeat the changes that were made with %2. Check whether they are still there.</source>
        <translation>Die Engine für %1 wurde beendet, und der Fall kann die mit %2 gemachten Änderungen nicht wiederholen. Prüfen Sie, ob sie noch vorhanden sind.</translation>
    </message>
</context>
<context>
    <name>app::ReaTools</name>
    <message>
        <source>This REA has no tool %1.</source>
        <translation>Dieses REA hat kein Werkzeug %1.</translation>
    </message>
    <message>
        <source>REA didn&apos;t list its tools.</source>
        <translation>REA hat seine Werkzeuge nicht aufgelistet.</translation>
    </message>
</context>
<context>
    <name>app::RecentRefusals</name>
    <message>
        <source>Unnamed client</source>
        <translation>Client ohne Namen</translation>
    </message>
    <message>
        <source>It asked for the path %1.</source>
        <translation>Er hat den Pfad %1 angefragt.</translation>
    </message>
    <message>
        <source>Give the client the bridge&apos;s URL.</source>
        <translation>Geben Sie dem Client die URL der Bridge.</translation>
    </message>
    <message>
        <source>It used the host name &quot;%1&quot;, which isn&apos;t allowed.</source>
        <translation>Er hat den nicht erlaubten Hostnamen „%1“ verwendet.</translation>
    </message>
    <message>
        <source>Give the client the bridge&apos;s URL, or allow that name if it is yours.</source>
        <translation>Geben Sie dem Client die URL der Bridge, oder erlauben Sie den Namen, wenn er Ihnen gehört.</translation>
    </message>
    <message>
        <source>It came from the origin &quot;%1&quot;, which isn&apos;t allowed.</source>
        <translation>Er kam vom nicht erlaubten Origin „%1“.</translation>
    </message>
    <message>
        <source>Allow that origin only if it is a client of yours, and not a web page.</source>
        <translation>Erlauben Sie diesen Origin nur, wenn er Ihr eigener Client und keine Webseite ist.</translation>
    </message>
    <message>
        <source>It keeps using a session that has ended.</source>
        <translation>Er verwendet weiter eine beendete Sitzung.</translation>
    </message>
    <message>
        <source>Reconnect the server in the client, or restart the client.</source>
        <translation>Verbinden Sie den Server im Client neu, oder starten Sie den Client neu.</translation>
    </message>
    <message>
        <source>Every slot was in use.</source>
        <translation>Alle Plätze waren belegt.</translation>
    </message>
    <message>
        <source>End a session, or allow more at once.</source>
        <translation>Beenden Sie eine Sitzung oder erlauben Sie mehr zugleich.</translation>
    </message>
    <message>
        <source>Its request was too large.</source>
        <translation>Seine Anfrage war zu groß.</translation>
    </message>
    <message>
        <source>Raise the limit, up to REA&apos;s own 10 MiB.</source>
        <translation>Erhöhen Sie die Grenze, höchstens auf die 10 MiB von REA.</translation>
    </message>
    <message>
        <source>REA isn&apos;t keeping up with its requests.</source>
        <translation>REA kommt mit seinen Anfragen nicht nach.</translation>
    </message>
    <message>
        <source>Wait, or end the session if it is stuck.</source>
        <translation>Warten Sie, oder beenden Sie die Sitzung, falls sie hängt.</translation>
    </message>
    <message>
        <source>Its request wasn&apos;t valid (HTTP %1, %2).</source>
        <translation>Seine Anfrage war ungültig (HTTP %1, %2).</translation>
    </message>
    <message>
        <source>Set the client to Streamable HTTP, with an http:// URL.</source>
        <translation>Stellen Sie den Client auf Streamable HTTP mit einer http://-URL ein.</translation>
    </message>
    <message>
        <source>Have the client send the header &quot;Authorization: Bearer&quot; and then the token.</source>
        <translation>Lassen Sie den Client den Header „Authorization: Bearer“ und dahinter das Token senden.</translation>
    </message>
    <message>
        <source>Put the current token in the client&apos;s settings.</source>
        <translation>Tragen Sie das aktuelle Token in die Einstellungen des Clients ein.</translation>
    </message>
    <message>
        <source>It sent no token.</source>
        <translation>Er hat kein Token gesendet.</translation>
    </message>
    <message>
        <source>Its Authorization header doesn&apos;t start with &quot;Bearer&quot;.</source>
        <translation>Sein Authorization-Header beginnt nicht mit „Bearer“.</translation>
    </message>
    <message>
        <source>It sent a placeholder such as ${VAR}, not the token.</source>
        <translation>Er hat statt des Tokens einen Platzhalter wie ${VAR} gesendet.</translation>
    </message>
    <message>
        <source>Set that variable where the client starts, or write in the token itself.</source>
        <translation>Setzen Sie die Variable dort, wo der Client startet, oder tragen Sie das Token selbst ein.</translation>
    </message>
    <message>
        <source>It sent an old token, which has been replaced.</source>
        <translation>Er hat ein altes, inzwischen ersetztes Token gesendet.</translation>
    </message>
    <message>
        <source>It sent a wrong token, probably an old one.</source>
        <translation>Er hat ein falsches Token gesendet, vermutlich ein altes.</translation>
    </message>
    <message>
        <source>REA Bridge runs as administrator, and this client doesn&apos;t.</source>
        <translation>REA Bridge läuft als Administrator, dieser Client aber nicht.</translation>
    </message>
    <message>
        <source>Quit REA Bridge, and start it as yourself.</source>
        <translation>Beenden Sie REA Bridge, und starten Sie es ohne Administratorrechte.</translation>
    </message>
</context>
<context>
    <name>app::ReportText</name>
    <message>
        <source>Target</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>Pfad</translation>
    </message>
    <message>
        <source>None is open</source>
        <translation>Keines geöffnet</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Lauf</translation>
    </message>
    <message>
        <source>Identity</source>
        <translation>Identität</translation>
    </message>
    <message>
        <source>Package</source>
        <translation>Paket</translation>
    </message>
    <message>
        <source>Server</source>
        <translation>Server</translation>
    </message>
    <message>
        <source>Protocol</source>
        <translation>Protokoll</translation>
    </message>
    <message>
        <source>Analysis providers</source>
        <translation>Analyse-Provider</translation>
    </message>
    <message>
        <source>Bound</source>
        <translation>Gebunden</translation>
    </message>
    <message>
        <source>Chosen by</source>
        <translation>Gewählt durch</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>Profil</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>This target: %1</source>
        <translation>Dieses Ziel: %1</translation>
    </message>
    <message>
        <source>Process lineage (history, not the live processes)</source>
        <translation>Prozessabstammung (Verlauf, nicht die laufenden Prozesse)</translation>
    </message>
    <message>
        <source>launcher was %1</source>
        <translation>Starter war %1</translation>
    </message>
    <message>
        <source>descendants were %1</source>
        <translation>Nachkommen waren %1</translation>
    </message>
    <message>
        <source>Snapshots</source>
        <translation>Momentaufnahmen</translation>
    </message>
    <message>
        <source>Available</source>
        <translation>Verfügbar</translation>
    </message>
    <message>
        <source>The Evidence is in %1. Records: %2.</source>
        <translation>Die Evidence liegt in %1. Datensätze: %2.</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nichts</translation>
    </message>
    <message>
        <source>Allowed, by the grant %1.</source>
        <translation>Erlaubt, durch die Freigabe %1.</translation>
    </message>
    <message>
        <source>Denied.</source>
        <translation>Verweigert.</translation>
    </message>
    <message>
        <source>Missing: %1.</source>
        <translation>Es fehlt: %1.</translation>
    </message>
    <message>
        <source>%1: told to reload.</source>
        <translation>%1: zum Neuladen aufgefordert.</translation>
    </message>
    <message>
        <source>%1: has no grants to reload.</source>
        <translation>%1: hat keine Freigaben, die neu zu laden wären.</translation>
    </message>
    <message>
        <source>%1: still starting; it is reloaded once it has reported its version.</source>
        <translation>%1: startet noch; wird neu geladen, sobald die Version gemeldet ist.</translation>
    </message>
    <message>
        <source>%1: can&apos;t be reloaded, and needs a restart.</source>
        <translation>%1: lässt sich nicht neu laden und braucht einen Neustart.</translation>
    </message>
    <message>
        <source>No session is live, and new ones read the grants afresh.</source>
        <translation>Keine Sitzung ist aktiv, und neue lesen die Freigaben frisch ein.</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>unbekannt</translation>
    </message>
    <message>
        <source>Read inputs to investigate</source>
        <translation>Zu untersuchende Eingaben lesen</translation>
    </message>
    <message>
        <source>Import Evidence</source>
        <translation>Evidence importieren</translation>
    </message>
    <message>
        <source>Export Evidence</source>
        <translation>Evidence exportieren</translation>
    </message>
    <message>
        <source>Read workspaces</source>
        <translation>Arbeitsbereiche lesen</translation>
    </message>
    <message>
        <source>Write workspaces</source>
        <translation>Arbeitsbereiche schreiben</translation>
    </message>
    <message>
        <source>Read snapshots</source>
        <translation>Momentaufnahmen lesen</translation>
    </message>
    <message>
        <source>Write snapshots</source>
        <translation>Momentaufnahmen schreiben</translation>
    </message>
    <message>
        <source>Read reference sources</source>
        <translation>Referenzquellen lesen</translation>
    </message>
    <message>
        <source>Extract artifacts</source>
        <translation>Artefakte entpacken</translation>
    </message>
    <message>
        <source>Mount disk images</source>
        <translation>Datenträgerabbilder einhängen</translation>
    </message>
    <message>
        <source>Run programs</source>
        <translation>Programme ausführen</translation>
    </message>
    <message>
        <source>Watch a browser</source>
        <translation>Browser beobachten</translation>
    </message>
    <message>
        <source>Drive a browser</source>
        <translation>Browser steuern</translation>
    </message>
    <message>
        <source>Watch an Electron app</source>
        <translation>Electron-App beobachten</translation>
    </message>
    <message>
        <source>Drive an Electron app</source>
        <translation>Electron-App steuern</translation>
    </message>
    <message>
        <source>Denied. This capability is switched off. REA&apos;s variables can switch it on.</source>
        <translation>Verweigert. Diese Fähigkeit ist ausgeschaltet. Sie lässt sich mit REAs Variablen einschalten.</translation>
    </message>
    <message>
        <source>%1: is paused, because Windows can&apos;t reload it. Restart it, and then resume it.</source>
        <translation>%1: ist angehalten, weil Windows sie nicht neu laden kann. Starten Sie sie neu und setzen Sie sie dann fort.</translation>
    </message>
    <message>
        <source>The Evidence is in %1 files, as REA imports only so much at once: %2. Records: %3.</source>
        <translation>Die Evidence liegt in %1 Dateien, da REA nur eine begrenzte Menge auf einmal importiert: %2. Datensätze: %3.</translation>
    </message>
</context>
<context>
    <name>app::ResultOperations</name>
    <message>
        <source>Notes are kept in the journal, which is turned off for the case %1.</source>
        <translation>Notizen stehen im Journal, und das ist für den Fall %1 ausgeschaltet.</translation>
    </message>
</context>
<context>
    <name>app::ResultSearch</name>
    <message>
        <source>The text to find is empty.</source>
        <translation>Der Suchtext ist leer.</translation>
    </message>
</context>
<context>
    <name>app::RowResult</name>
    <message>
        <source>There is no result %1.</source>
        <translation>Es gibt kein Ergebnis %1.</translation>
    </message>
    <message>
        <source>The row %1 (%2) has no result. The journal keeps only REA&apos;s own answers, and only while the case&apos;s key &quot;results&quot; is true.</source>
        <translation>Der Eintrag %1 (%2) hat kein Ergebnis. Das Journal bewahrt nur REAs eigene Antworten auf, und nur solange der Schlüssel „results“ des Falls true ist.</translation>
    </message>
</context>
<context>
    <name>app::RuleOperations</name>
    <message>
        <source>There is no preset &quot;%1&quot;. The presets are: %2.</source>
        <translation>Es gibt keine Vorgabe „%1“. Die Vorgaben sind: %2.</translation>
    </message>
    <message>
        <source>No tool runs in the case %1 until this is mended: %2</source>
        <translation>Im Fall %1 läuft kein Werkzeug, bis dies behoben ist: %2</translation>
    </message>
</context>
<context>
    <name>app::SessionText</name>
    <message>
        <source>Case %1</source>
        <translation>Fall %1</translation>
    </message>
    <message>
        <source>No case</source>
        <translation>Kein Fall</translation>
    </message>
    <message>
        <source>Session: %1</source>
        <translation>Sitzung: %1</translation>
    </message>
    <message>
        <source>Case: %1</source>
        <translation>Fall: %1</translation>
    </message>
    <message>
        <source>Folder: %1</source>
        <translation>Ordner: %1</translation>
    </message>
    <message>
        <source>Target: %1</source>
        <translation>Ziel: %1</translation>
    </message>
    <message>
        <source>Shares its REA with %1</source>
        <translation>Teilt sein REA mit %1</translation>
    </message>
</context>
<context>
    <name>app::SettingText</name>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>eine ganze Zahl von %1 bis %2</translation>
    </message>
    <message>
        <source>one of: %1</source>
        <translation>einer der Werte %1</translation>
    </message>
    <message>
        <source>Address to listen on</source>
        <translation>Adresse</translation>
    </message>
    <message>
        <source>an IP address, or localhost</source>
        <translation>eine IP-Adresse oder localhost</translation>
    </message>
    <message>
        <source>Port</source>
        <translation>Port</translation>
    </message>
    <message>
        <source>URL path</source>
        <translation>URL-Pfad</translation>
    </message>
    <message>
        <source>a path that starts with /, has no ? or #, and isn&apos;t /healthz</source>
        <translation>ein Pfad mit / am Anfang, ohne ? und # und ungleich /healthz</translation>
    </message>
    <message>
        <source>Allowed hosts</source>
        <translation>Erlaubte Hosts</translation>
    </message>
    <message>
        <source>comma-separated host names (IPv6 addresses in brackets), or *</source>
        <translation>eine kommagetrennte Liste von Hostnamen (IPv6-Adressen in eckigen Klammern) oder *</translation>
    </message>
    <message>
        <source>Allowed origins</source>
        <translation>Erlaubte Origins</translation>
    </message>
    <message>
        <source>comma-separated origins with no path, such as https://example.org</source>
        <translation>eine kommagetrennte Liste von Origins ohne Pfad wie https://example.org</translation>
    </message>
    <message>
        <source>Largest request (bytes)</source>
        <translation>Größte Anfrage (Bytes)</translation>
    </message>
    <message>
        <source>Sessions at once</source>
        <translation>Sitzungen zugleich</translation>
    </message>
    <message>
        <source>REA&apos;s command</source>
        <translation>Befehl für REA</translation>
    </message>
    <message>
        <source>a program&apos;s name or path</source>
        <translation>der Name oder Pfad eines Programms</translation>
    </message>
    <message>
        <source>REA&apos;s arguments</source>
        <translation>Argumente für REA</translation>
    </message>
    <message>
        <source>a JSON array of strings, such as [&quot;mcp&quot;]</source>
        <translation>ein JSON-Array aus Zeichenketten wie [&quot;mcp&quot;]</translation>
    </message>
    <message>
        <source>REA&apos;s working folder</source>
        <translation>Arbeitsordner für REA</translation>
    </message>
    <message>
        <source>an existing directory</source>
        <translation>ein vorhandener Ordner</translation>
    </message>
    <message>
        <source>Log level</source>
        <translation>Protokollstufe</translation>
    </message>
    <message>
        <source>Where the token is kept</source>
        <translation>Speicherort des Tokens</translation>
    </message>
    <message>
        <source>Notify me when something needs action</source>
        <translation>Benachrichtigen, wenn etwas zu tun ist</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Farben</translation>
    </message>
    <message>
        <source>%1 must be %2; got &quot;%3&quot;.</source>
        <translation>%1 muss %2 sein; angegeben ist „%3“.</translation>
    </message>
    <message>
        <source>%1 is never kept in the settings file; set it in the environment.</source>
        <translation>%1 steht nie in der Einstellungsdatei; setzen Sie es in der Umgebung.</translation>
    </message>
    <message>
        <source>There is no setting &quot;%1&quot;. The settings are: %2.</source>
        <translation>Es gibt keine Einstellung „%1“. Die Einstellungen sind: %2.</translation>
    </message>
    <message>
        <source>Keep one REA started ahead, so sessions open at once</source>
        <translation>Ein REA im Voraus starten, damit Sitzungen sofort öffnen</translation>
    </message>
    <message>
        <source>an https:// or http:// address with no ? or #</source>
        <translation>eine Adresse mit https:// oder http:// ohne ? und #</translation>
    </message>
    <message>
        <source>Where Node.js comes from</source>
        <translation>Bezugsquelle für Node.js</translation>
    </message>
    <message>
        <source>Where the JDK comes from</source>
        <translation>Bezugsquelle für das JDK</translation>
    </message>
    <message>
        <source>Where Ghidra comes from</source>
        <translation>Bezugsquelle für Ghidra</translation>
    </message>
    <message>
        <source>Days that the journal keeps (0 for ever)</source>
        <translation>Tage, die das Journal aufbewahrt (0 für immer)</translation>
    </message>
    <message>
        <source>Sandbox</source>
        <translation>Sandbox</translation>
    </message>
    <message>
        <source>Folders that the sandbox may read</source>
        <translation>Ordner, die die Sandbox lesen darf</translation>
    </message>
    <message>
        <source>a JSON array of full paths, such as [&quot;~/tools&quot;]</source>
        <translation>ein JSON-Array vollständiger Pfade, etwa [&quot;~/tools&quot;]</translation>
    </message>
    <message>
        <source>Memory for each session (MiB, 0 for no limit)</source>
        <translation>Speicher je Sitzung (MiB, 0 für unbegrenzt)</translation>
    </message>
    <message>
        <source>Until you set this, it limits only HTTP sessions outside cases.</source>
        <translation>Solange Sie hier nichts eintragen, gilt die Grenze nur für HTTP-Sitzungen außerhalb von Fällen.</translation>
    </message>
    <message>
        <source>Until you set this, an open chat that has used REA never times out.</source>
        <translation>Solange Sie hier nichts eintragen, läuft ein offener Chat, der REA benutzt hat, nie ab.</translation>
    </message>
    <message>
        <source>Idle timeout</source>
        <translation>Zeitlimit bei Leerlauf</translation>
    </message>
    <message>
        <source>Time for REA to start</source>
        <translation>Zeit für den Start von REA</translation>
    </message>
    <message>
        <source>Time for REA to stop</source>
        <translation>Zeit für das Beenden von REA</translation>
    </message>
    <message>
        <source>Folder with a folder for each case</source>
        <translation>Ordner mit einem Ordner je Fall</translation>
    </message>
    <message>
        <source>a folder&apos;s full path, or empty</source>
        <translation>der vollständige Pfad eines Ordners oder leer</translation>
    </message>
</context>
<context>
    <name>app::SettingsStore</name>
    <message>
        <source>REA_BRIDGE_TOKEN must be 32 characters or more, on one line.</source>
        <translation>REA_BRIDGE_TOKEN muss mindestens 32 Zeichen lang und einzeilig sein.</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1, Zeile %2: %3</translation>
    </message>
    <message>
        <source>%1 is being changed by another program; try again.</source>
        <translation>%1 wird gerade von einem anderen Programm geändert; versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>%1, %2. The file was left as it is.</source>
        <translation>%1, %2. Die Datei blieb unverändert.</translation>
    </message>
    <message>
        <source>this REA Bridge reads format version %1, not %2</source>
        <translation>diese REA Bridge liest Formatversion %1, nicht %2</translation>
    </message>
    <message>
        <source>not a valid environment variable</source>
        <translation>keine gültige Umgebungsvariable</translation>
    </message>
    <message>
        <source>There is a case &quot;%1&quot; already.</source>
        <translation>Es gibt bereits einen Fall „%1“.</translation>
    </message>
    <message>
        <source>%1 must be a table</source>
        <translation>%1 muss eine Tabelle sein</translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation>Zeile %1: %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is for the guard, but stands among REA&apos;s variables.</source>
        <translation>„%1“ gehört zum Schutz, steht aber unter REAs Variablen.</translation>
    </message>
    <message>
        <source>There is no setting &quot;%1&quot;, and it holds a rule, a sandbox or a case. Those go in [rules], sandbox, [cases.NAME] and case_in_use.</source>
        <translation>Es gibt keine Einstellung „%1“, und sie enthält eine Regel, eine Sandbox oder einen Fall. Diese gehören in [rules], sandbox, [cases.NAME] und case_in_use.</translation>
    </message>
</context>
<context>
    <name>app::Setup</name>
    <message>
        <source>The bridge&apos;s entry was removed.</source>
        <translation>Der Eintrag der Bridge wurde entfernt.</translation>
    </message>
    <message>
        <source>Its own entry &quot;rea&quot; is on again.</source>
        <translation>Sein eigener Eintrag „rea“ ist wieder eingeschaltet.</translation>
    </message>
    <message>
        <source>With the bridge&apos;s entry as well, %1 runs two REAs for each chat, and offers every tool twice.</source>
        <translation>Zusammen mit dem Eintrag der Bridge startet %1 für jeden Chat zwei REAs und bietet jedes Werkzeug doppelt an.</translation>
    </message>
</context>
<context>
    <name>app::SqliteFile</name>
    <message>
        <source>Qt&apos;s SQLite driver isn&apos;t installed.</source>
        <translation>Der SQLite-Treiber von Qt ist nicht installiert.</translation>
    </message>
    <message>
        <source>It has schema version %1, and this REA Bridge knows version %2. It was left as it is.</source>
        <translation>Sie hat die Schemaversion %1, und diese REA Bridge kennt Version %2. Sie wurde nicht verändert.</translation>
    </message>
    <message>
        <source>%1, perhaps because the disk is full</source>
        <translation>%1, vielleicht weil der Datenträger voll ist</translation>
    </message>
</context>
<context>
    <name>app::TokenService</name>
    <message>
        <source>it is locked or slow, and hasn&apos;t answered in 10 seconds</source>
        <translation>er ist gesperrt oder langsam und hat 10 Sekunden lang nicht geantwortet</translation>
    </message>
    <message>
        <source>The token is fixed by REA_BRIDGE_TOKEN; change it there.</source>
        <translation>Das Token ist durch REA_BRIDGE_TOKEN festgelegt; ändern Sie es dort.</translation>
    </message>
    <message>
        <source>A new token is in use, but the old one is still stored, and will be back at the next start. %1</source>
        <translation>Es gilt ein neues Token, aber das alte ist noch gespeichert und kehrt beim nächsten Start zurück. %1</translation>
    </message>
    <message>
        <source>Waiting for the OS keychain</source>
        <translation>Warten auf den Schlüsselbund</translation>
    </message>
    <message>
        <source>From the environment (REA_BRIDGE_TOKEN)</source>
        <translation>Aus der Umgebung (REA_BRIDGE_TOKEN)</translation>
    </message>
    <message>
        <source>In the OS keychain</source>
        <translation>Im Schlüsselbund des Systems</translation>
    </message>
    <message>
        <source>In the file %1</source>
        <translation>In der Datei %1</translation>
    </message>
    <message>
        <source>Temporary, until the host stops</source>
        <translation>Vorläufig, bis der Host endet</translation>
    </message>
    <message>
        <source>what it holds isn&apos;t valid; rotating replaces it</source>
        <translation>der Inhalt ist ungültig; Erneuern ersetzt ihn</translation>
    </message>
    <message>
        <source>The token&apos;s file can&apos;t be used (%1).</source>
        <translation>Die Token-Datei ist nicht nutzbar (%1).</translation>
    </message>
    <message>
        <source>The OS keychain can&apos;t be used (%1). Unlock or start it, or keep the token in an owner-only file: rea-bridge config set token_storage file</source>
        <translation>Der Schlüsselbund ist nicht nutzbar (%1). Entsperren oder starten Sie ihn, oder speichern Sie das Token in einer nur für Sie lesbaren Datei: rea-bridge config set token_storage file</translation>
    </message>
    <message>
        <source>In the OS keychain, which is asked when the token is first needed</source>
        <translation>Im Schlüsselbund des Systems, der gefragt wird, sobald das Token gebraucht wird</translation>
    </message>
</context>
<context>
    <name>app::ToolCall</name>
    <message>
        <source>The arguments must be a JSON object, such as %1</source>
        <translation>Die Argumente müssen ein JSON-Objekt sein, etwa %1</translation>
    </message>
</context>
<context>
    <name>app::ToolCounts</name>
    <message>
        <source>This REA can&apos;t offer fewer, so switch some off in the client.</source>
        <translation>Dieses REA kann nicht weniger anbieten; schalten Sie daher im Client einige ab.</translation>
    </message>
    <message>
        <source>REA has %1 tools, a case adds %2, and %3 takes at most %4, those of its other servers included.</source>
        <translation>REA hat %1 Werkzeuge, ein Fall fügt %2 hinzu, und %3 nimmt höchstens %4, die seiner anderen Server eingerechnet.</translation>
    </message>
</context>
<context>
    <name>app::ToolFolder</name>
    <message>
        <source>Another installation is under way in %1.</source>
        <translation>In %1 läuft bereits eine andere Installation.</translation>
    </message>
    <message>
        <source>Can&apos;t write in %1: %2</source>
        <translation>In %1 kann nicht geschrieben werden: %2</translation>
    </message>
    <message>
        <source>There is no earlier copy in %1.</source>
        <translation>In %1 gibt es keine frühere Kopie.</translation>
    </message>
</context>
<context>
    <name>app::ToolOperations</name>
    <message>
        <source>%1 isn&apos;t Ghidra&apos;s folder: it has no support/analyzeHeadless.</source>
        <translation>%1 ist nicht der Ordner von Ghidra: support/analyzeHeadless fehlt.</translation>
    </message>
    <message>
        <source>REA refuses this Ghidra. %1</source>
        <translation>REA lehnt dieses Ghidra ab. %1</translation>
    </message>
</context>
<context>
    <name>app::Toolchain</name>
    <message>
        <source>No session can start.</source>
        <translation>Es kann keine Sitzung starten.</translation>
    </message>
    <message>
        <source>Version %1, at %2</source>
        <translation>Version %1, unter %2</translation>
    </message>
    <message>
        <source>Not needed to start this command.</source>
        <translation>Zum Starten dieses Befehls nicht nötig.</translation>
    </message>
    <message>
        <source>Not found.</source>
        <translation>Nicht gefunden.</translation>
    </message>
    <message>
        <source>New sessions</source>
        <translation>Neue Sitzungen</translation>
    </message>
    <message>
        <source>No session can start. Put the folder back, or change the setting workdir.</source>
        <translation>Keine Sitzung kann starten. Stellen Sie den Ordner wieder her oder ändern Sie die Einstellung workdir.</translation>
    </message>
    <message>
        <source>No session can start. Put back what is missing, or change the variable.</source>
        <translation>Keine Sitzung kann starten. Stellen Sie das Fehlende wieder her oder ändern Sie die Variable.</translation>
    </message>
    <message>
        <source>The last one couldn&apos;t start: %1</source>
        <translation>Die letzte konnte nicht starten: %1</translation>
    </message>
    <message>
        <source>Mend the cause. This clears as soon as a session starts.</source>
        <translation>Beheben Sie die Ursache. Die Meldung verschwindet, sobald eine Sitzung startet.</translation>
    </message>
    <message>
        <source>REA needs Node.js %1. To get one, run &quot;rea-bridge install node&quot;.</source>
        <translation>REA braucht Node.js %1. Sie erhalten es mit &quot;rea-bridge install node&quot;.</translation>
    </message>
</context>
<context>
    <name>app::Wording</name>
    <message>
        <source>Unnamed client</source>
        <translation>Client ohne Namen</translation>
    </message>
    <message>
        <source>Starting</source>
        <translation>Startet</translation>
    </message>
    <message>
        <source>Idle</source>
        <translation>Untätig</translation>
    </message>
    <message>
        <source>Working</source>
        <translation>Arbeitet</translation>
    </message>
    <message>
        <source>Stopping</source>
        <translation>Wird beendet</translation>
    </message>
    <message>
        <source>Ended</source>
        <translation>Beendet</translation>
    </message>
    <message>
        <source>Closed by the client</source>
        <translation>Vom Client geschlossen</translation>
    </message>
    <message>
        <source>Idle for too long</source>
        <translation>Zu lange untätig</translation>
    </message>
    <message>
        <source>Abandoned, and its slot was needed</source>
        <translation>Verlassen, und der Platz wurde gebraucht</translation>
    </message>
    <message>
        <source>Ended by you</source>
        <translation>Von Ihnen beendet</translation>
    </message>
    <message>
        <source>The bridge was stopped</source>
        <translation>Die Bridge wurde angehalten</translation>
    </message>
    <message>
        <source>Too much undelivered output</source>
        <translation>Zu viel nicht zugestellte Ausgabe</translation>
    </message>
    <message>
        <source>REA refused the handshake</source>
        <translation>REA hat den Handshake abgelehnt</translation>
    </message>
    <message>
        <source>The client left during the start</source>
        <translation>Der Client ging während des Starts</translation>
    </message>
    <message>
        <source>Couldn&apos;t start: %1</source>
        <translation>Start fehlgeschlagen: %1</translation>
    </message>
    <message>
        <source>REA exited with code %1</source>
        <translation>REA endete mit Code %1</translation>
    </message>
    <message>
        <source>REA was killed by %1</source>
        <translation>REA wurde durch %1 beendet</translation>
    </message>
    <message>
        <source>REA failed: %1</source>
        <translation>REA ist fehlgeschlagen: %1</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>Läuft</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Tool error</source>
        <translation>Werkzeugfehler</translation>
    </message>
    <message>
        <source>Protocol error</source>
        <translation>Protokollfehler</translation>
    </message>
    <message>
        <source>Cancelled by the client</source>
        <translation>Vom Client abgebrochen</translation>
    </message>
    <message>
        <source>Cancelled by you</source>
        <translation>Von Ihnen abgebrochen</translation>
    </message>
    <message>
        <source>Cut short</source>
        <translation>Unterbrochen</translation>
    </message>
    <message>
        <source>(step %1)</source>
        <translation>(Schritt %1)</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>%1 min %2 s</source>
        <translation>%1 min %2 s</translation>
    </message>
    <message>
        <source>%1 h %2 min</source>
        <translation>%1 h %2 min</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 ms</translation>
    </message>
    <message>
        <source>%1 B</source>
        <translation>%1 B</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>Restarted by you</source>
        <translation>Von Ihnen neu gestartet</translation>
    </message>
    <message>
        <source>Unused, so it made room</source>
        <translation>Ungenutzt, hat Platz gemacht</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>Wartet</translation>
    </message>
    <message>
        <source>Parked</source>
        <translation>Geparkt</translation>
    </message>
    <message>
        <source>%1 (rescued)</source>
        <translation>%1 (gerettet)</translation>
    </message>
    <message>
        <source>Parked for too long</source>
        <translation>Zu lange geparkt</translation>
    </message>
    <message>
        <source>Its case was reset</source>
        <translation>Sein Fall wurde zurückgesetzt</translation>
    </message>
    <message>
        <source>Its case was removed</source>
        <translation>Sein Fall wurde entfernt</translation>
    </message>
    <message>
        <source>Rescued</source>
        <translation>Gerettet</translation>
    </message>
    <message>
        <source>%1 needs approval</source>
        <translation>%1 braucht eine Genehmigung</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Angehalten</translation>
    </message>
    <message>
        <source>Denied</source>
        <translation>Verweigert</translation>
    </message>
    <message>
        <source>Refused by you</source>
        <translation>Von Ihnen abgelehnt</translation>
    </message>
    <message>
        <source>Not approved in time</source>
        <translation>Genehmigung verpasst</translation>
    </message>
    <message>
        <source>Denied by a rule</source>
        <translation>Von Regel verweigert</translation>
    </message>
    <message>
        <source>Its slot was needed</source>
        <translation>Sein Platz wurde gebraucht</translation>
    </message>
    <message>
        <source>Its case has another folder now</source>
        <translation>Sein Fall hat jetzt einen anderen Ordner</translation>
    </message>
    <message>
        <source>Replaced by a new REA</source>
        <translation>Durch ein neues REA ersetzt</translation>
    </message>
    <message>
        <source>Outside REA&apos;s permissions</source>
        <translation>Von REA nicht erlaubt</translation>
    </message>
</context>
<context>
    <name>app::WorkFolder</name>
    <message>
        <source>%1 has failed: %2</source>
        <translation>%1 ist fehlgeschlagen: %2</translation>
    </message>
</context>
<context>
    <name>app::evidence_files::FileText</name>
    <message>
        <source>%1 is no ordinary file that can be read.</source>
        <translation>%1 ist keine gewöhnliche, lesbare Datei.</translation>
    </message>
    <message>
        <source>%1 is larger than 2 GiB.</source>
        <translation>%1 ist größer als 2 GiB.</translation>
    </message>
</context>
<context>
    <name>app::files</name>
    <message>
        <source>Can&apos;t remove %1: %2</source>
        <translation>%1 lässt sich nicht entfernen: %2</translation>
    </message>
    <message>
        <source>Can&apos;t read %1: %2</source>
        <translation>%1 lässt sich nicht lesen: %2</translation>
    </message>
    <message>
        <source>it isn&apos;t a small text file</source>
        <translation>es ist keine kleine Textdatei</translation>
    </message>
    <message>
        <source>Can&apos;t write %1: %2</source>
        <translation>%1 lässt sich nicht schreiben: %2</translation>
    </message>
</context>
<context>
    <name>app::os</name>
    <message>
        <source>Can&apos;t use the folder %1: %2</source>
        <translation>Der Ordner %1 ist nicht nutzbar: %2</translation>
    </message>
    <message>
        <source>it isn&apos;t a folder of this user&apos;s</source>
        <translation>er ist kein Ordner dieses Benutzers</translation>
    </message>
</context>
<context>
    <name>app::rea::CaseAdditions</name>
    <message>
        <source>Checkpoints need REA 6.9 or later, and this is %1.</source>
        <translation>Checkpoints brauchen REA 6.9 oder neuer, und dies ist %1.</translation>
    </message>
    <message>
        <source>REA makes no checkpoints while %1 is set.</source>
        <translation>REA erstellt keine Checkpoints, solange %1 gesetzt ist.</translation>
    </message>
    <message>
        <source>The folder of the case &quot;%1&quot; has gone: %2</source>
        <translation>Der Ordner des Falls „%1“ ist verschwunden: %2</translation>
    </message>
    <message>
        <source>The case&apos;s folder %1 leads to %2 by a link. If that is right, set the case&apos;s folder again.</source>
        <translation>Der Ordner des Falls, %1, führt über einen Link nach %2. Wenn das stimmt, legen Sie den Ordner des Falls neu fest.</translation>
    </message>
    <message>
        <source>REA has no checkpoints on Windows.</source>
        <translation>Unter Windows hat REA keine Checkpoints.</translation>
    </message>
</context>
<context>
    <name>app::rea::CeilingCheck</name>
    <message>
        <source>It runs no program unless the variable %1 is true.</source>
        <translation>REA führt nur dann Programme aus, wenn die Variable %1 true ist.</translation>
    </message>
    <message>
        <source>The variable %1 doesn&apos;t list %2.</source>
        <translation>Die Variable %1 nennt %2 nicht.</translation>
    </message>
    <message>
        <source>REA&apos;s own policy would deny this call. %1</source>
        <translation>REAs eigene Richtlinie würde diesen Aufruf verweigern. %1</translation>
    </message>
    <message>
        <source>%1 is in no folder that the variable %2 lists.</source>
        <translation>%1 liegt in keinem Ordner, den die Variable %2 nennt.</translation>
    </message>
</context>
<context>
    <name>app::rea::Cli</name>
    <message>
        <source>&quot;rea %1&quot; exited with code %2 and no report. %3</source>
        <translation>„rea %1“ endete mit Code %2 und ohne Bericht. %3</translation>
    </message>
</context>
<context>
    <name>app::rea::DenialRemedy</name>
    <message>
        <source>%1 doesn&apos;t exist, and REA takes only a root that does.</source>
        <translation>%1 existiert nicht, und REA nimmt nur vorhandene Wurzelordner an.</translation>
    </message>
    <message>
        <source>Allowing %1 would open your whole home folder. Use a folder of its own for this work.</source>
        <translation>%1 zu erlauben würde Ihren ganzen persönlichen Ordner öffnen. Verwenden Sie für diese Arbeit einen eigenen Ordner.</translation>
    </message>
    <message>
        <source>Its client sets %1 for itself, so change it in that client&apos;s entry.</source>
        <translation>Der Client setzt %1 selbst; ändern Sie die Variable daher in seinem Eintrag.</translation>
    </message>
    <message>
        <source>No variable is known that allows this capability.</source>
        <translation>Es ist keine Variable bekannt, die diese Fähigkeit erlaubt.</translation>
    </message>
    <message>
        <source>New sessions are allowed this already. Restart this one.</source>
        <translation>Neuen Sitzungen ist dies bereits erlaubt. Starten Sie diese neu.</translation>
    </message>
    <message>
        <source>The ceiling allows it already. It needs a grant, which the client or the project&apos;s grants can give.</source>
        <translation>Die Obergrenze erlaubt es bereits. Es fehlt eine Freigabe, die der Client oder die Projektfreigaben erteilen können.</translation>
    </message>
</context>
<context>
    <name>app::rea::Diagnosis</name>
    <message>
        <source>unknown</source>
        <translation>unbekannt</translation>
    </message>
    <message>
        <source>This engine is ready, in version %1.</source>
        <translation>Diese Engine ist bereit, in Version %1.</translation>
    </message>
    <message>
        <source>Its own entry &quot;rea&quot; is %1, in %2.</source>
        <translation>Sein eigener Eintrag „rea“ in %2 ist im Zustand %1.</translation>
    </message>
    <message>
        <source>It uses the bridge, and needs no entry &quot;rea&quot; of its own.</source>
        <translation>Er nutzt die Bridge und braucht keinen eigenen Eintrag „rea“.</translation>
    </message>
    <message>
        <source>To use REA from it, add the bridge to it.</source>
        <translation>Um REA von dort zu nutzen, fügen Sie ihm die Bridge hinzu.</translation>
    </message>
    <message>
        <source>REA finds faults. Tools that don&apos;t need what is missing still work.</source>
        <translation>REA findet Mängel. Werkzeuge, die das Fehlende nicht brauchen, funktionieren trotzdem.</translation>
    </message>
    <message>
        <source>To get one, run: rea-bridge install node</source>
        <translation>So erhalten Sie eines: rea-bridge install node</translation>
    </message>
    <message>
        <source>To get one, run: rea-bridge install jdk</source>
        <translation>So erhalten Sie eines: rea-bridge install jdk</translation>
    </message>
    <message>
        <source>To get one, run: rea-bridge install ghidra</source>
        <translation>So erhalten Sie eines: rea-bridge install ghidra</translation>
    </message>
    <message>
        <source>Correct it with: rea-bridge env set %1 VALUE</source>
        <translation>Korrigieren Sie es mit: rea-bridge env set %1 VALUE</translation>
    </message>
    <message>
        <source>Install Hopper from its maker, and if REA doesn&apos;t find it, run: rea-bridge env set HOPPER_LAUNCHER_PATH PATH</source>
        <translation>Installieren Sie Hopper vom Hersteller. Falls REA es nicht findet: rea-bridge env set HOPPER_LAUNCHER_PATH PATH</translation>
    </message>
    <message>
        <source>This engine is ready.</source>
        <translation>Diese Engine ist bereit.</translation>
    </message>
    <message>
        <source>This engine isn&apos;t set up, and only its own tools need it</source>
        <translation>Diese Engine ist nicht eingerichtet, und nur ihre eigenen Werkzeuge brauchen sie</translation>
    </message>
    <message>
        <source>The bridge doesn&apos;t need it. To replace it, see: rea-bridge clients list</source>
        <translation>Die Bridge braucht ihn nicht. Wie Sie ihn ersetzen, zeigt: rea-bridge clients list</translation>
    </message>
    <message>
        <source>REA finds nothing wrong that a user of the bridge needs.</source>
        <translation>REA findet keinen Fehler an dem, was man mit der Bridge braucht.</translation>
    </message>
    <message>
        <source>Decompiler</source>
        <translation>Decompiler</translation>
    </message>
    <message>
        <source>None is ready, so REA can&apos;t yet decompile a program, or list its functions and strings. It can look into archives, and JavaScript or .NET applications.</source>
        <translation>Keiner ist bereit, daher kann REA noch kein Programm dekompilieren oder seine Funktionen und Zeichenketten auflisten. Archive sowie JavaScript- und .NET-Anwendungen kann es untersuchen.</translation>
    </message>
    <message>
        <source>To get Ghidra, use Set up, or run: rea-bridge install all</source>
        <translation>Ghidra erhalten Sie über „Einrichten“ oder mit: rea-bridge install all</translation>
    </message>
</context>
<context>
    <name>app::rea::Policy</name>
    <message>
        <source>This REA has no &quot;policy&quot; command. Version 4 removed ceilings and grants.</source>
        <translation>Dieses REA hat keinen Befehl „policy“. Version 4 hat Obergrenzen und Freigaben entfernt.</translation>
    </message>
    <message>
        <source>REA would take &quot;%1&quot; for an option.</source>
        <translation>REA würde „%1“ für eine Option halten.</translation>
    </message>
    <message>
        <source>REA says: %1</source>
        <translation>REA meldet: %1</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>unbekannt</translation>
    </message>
</context>
<context>
    <name>app::rea::ReplyText</name>
    <message>
        <source>unknown</source>
        <translation>unbekannt</translation>
    </message>
    <message>
        <source>REA refused %1: %2</source>
        <translation>REA hat %1 abgelehnt: %2</translation>
    </message>
</context>
<context>
    <name>app::rea::Sandbox</name>
    <message>
        <source>REA couldn&apos;t read its grants in the sandbox. Add the folder of %1 to the setting sandbox_read.</source>
        <translation>REA könnte seine Freigaben in der Sandbox nicht lesen. Fügen Sie den Ordner von %1 der Einstellung sandbox_read hinzu.</translation>
    </message>
    <message>
        <source>The sandbox needs Linux, so REA wasn&apos;t started.</source>
        <translation>Die Sandbox braucht Linux, daher wurde REA nicht gestartet.</translation>
    </message>
    <message>
        <source>An online sandbox could reach your desktop through the socket %1. Only Linux 6.12 or later, with Landlock, can prevent that. Use the offline sandbox.</source>
        <translation>Eine Sandbox mit Netzwerk könnte Ihren Desktop über den Socket %1 erreichen. Das kann nur Linux ab 6.12 mit Landlock verhindern. Verwenden Sie die Sandbox ohne Netzwerk.</translation>
    </message>
    <message>
        <source>The sandbox needs the program bwrap. Install the package &quot;bubblewrap&quot;.</source>
        <translation>Die Sandbox braucht das Programm bwrap. Installieren Sie das Paket „bubblewrap“.</translation>
    </message>
    <message>
        <source>The sandbox can&apos;t hold %1, because of REA Bridge&apos;s own %2.</source>
        <translation>Die Sandbox kann %1 nicht enthalten, weil %2 zu REA Bridge selbst gehört.</translation>
    </message>
    <message>
        <source>Sandbox</source>
        <translation>Sandbox</translation>
    </message>
    <message>
        <source>A trial run worked.</source>
        <translation>Ein Probelauf hat funktioniert.</translation>
    </message>
    <message>
        <source>The sessions that need it won&apos;t start.</source>
        <translation>Sitzungen, die sie brauchen, starten nicht.</translation>
    </message>
    <message>
        <source>This system may restrict user namespaces. On Ubuntu 24.04 and later, install the package apparmor-profiles, copy /usr/share/apparmor/extra-profiles/bwrap-userns-restrict to /etc/apparmor.d/, and run &quot;sudo systemctl reload apparmor&quot;. Elsewhere, check the sysctl settings user.max_user_namespaces and kernel.unprivileged_userns_clone.</source>
        <translation>Dieses System schränkt womöglich Benutzer-Namespaces ein. Installieren Sie ab Ubuntu 24.04 das Paket apparmor-profiles, kopieren Sie /usr/share/apparmor/extra-profiles/bwrap-userns-restrict nach /etc/apparmor.d/ und führen Sie „sudo systemctl reload apparmor“ aus. Prüfen Sie anderswo die sysctl-Werte user.max_user_namespaces und kernel.unprivileged_userns_clone.</translation>
    </message>
    <message>
        <source>The sandbox can&apos;t hold %1, because it could then change %2, which is used outside the sandbox.</source>
        <translation>Die Sandbox kann %1 nicht enthalten, denn sie könnte dann %2 ändern, das außerhalb der Sandbox verwendet wird.</translation>
    </message>
    <message>
        <source>%1 That folder is named by %2.</source>
        <translation>%1 Dieser Ordner steht in %2.</translation>
    </message>
    <message>
        <source>%1 names %2, which is too much for a sandbox to hold. Name a folder that holds only your work.</source>
        <translation>%1 nennt %2, und das ist zu viel für eine Sandbox. Nennen Sie einen Ordner, der nur Ihre Arbeit enthält.</translation>
    </message>
</context>
<context>
    <name>app::rea::SavedEvidence</name>
    <message>
        <source>REA&apos;s answer holds no Evidence bundle.</source>
        <translation>Die Antwort von REA enthält kein Evidence-Bündel.</translation>
    </message>
    <message>
        <source>This server offers no way to read its Evidence.</source>
        <translation>Dieser Server bietet keinen Weg, seine Evidence zu lesen.</translation>
    </message>
</context>
<context>
    <name>app::rea::SessionChannel</name>
    <message>
        <source>This server has no tool %1, so it can&apos;t be inspected.</source>
        <translation>Dieser Server hat kein Werkzeug %1 und lässt sich daher nicht untersuchen.</translation>
    </message>
</context>
<context>
    <name>app::rea::SessionNotes</name>
    <message>
        <source>Question waiting</source>
        <translation>Frage offen</translation>
    </message>
    <message>
        <source>REA has asked the client a question, and waits for its answer.</source>
        <translation>REA hat dem Client eine Frage gestellt und wartet auf die Antwort.</translation>
    </message>
    <message>
        <source>Look at the client.</source>
        <translation>Sehen Sie im Client nach.</translation>
    </message>
    <message>
        <source>Needs a restart</source>
        <translation>Neustart nötig</translation>
    </message>
    <message>
        <source>Its REA was started with settings or variables that have changed since.</source>
        <translation>Ihr REA wurde mit Einstellungen oder Variablen gestartet, die sich seither geändert haben.</translation>
    </message>
    <message>
        <source>End the session, and reconnect its client.</source>
        <translation>Beenden Sie die Sitzung und verbinden Sie ihren Client neu.</translation>
    </message>
    <message>
        <source>Call denied</source>
        <translation>Aufruf verweigert</translation>
    </message>
    <message>
        <source>Cleanup incomplete</source>
        <translation>Aufräumen unvollständig</translation>
    </message>
    <message>
        <source>REA couldn&apos;t release: %1.</source>
        <translation>REA konnte nicht freigeben: %1.</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>unbekannt</translation>
    </message>
    <message>
        <source>Its processes end with the session. Files and mounts may stay.</source>
        <translation>Seine Prozesse enden mit der Sitzung. Dateien und Einhängungen können bleiben.</translation>
    </message>
    <message>
        <source>Old tool list</source>
        <translation>Alte Werkzeugliste</translation>
    </message>
    <message>
        <source>REA&apos;s tools have changed, and the client hasn&apos;t listed them again.</source>
        <translation>Die Werkzeuge von REA haben sich geändert, und der Client hat sie nicht neu abgefragt.</translation>
    </message>
    <message>
        <source>If a tool seems to be missing, refresh the server in the client.</source>
        <translation>Wenn ein Werkzeug zu fehlen scheint, aktualisieren Sie den Server im Client.</translation>
    </message>
    <message>
        <source>Whether REA must be restarted is unknown.</source>
        <translation>Ob REA neu gestartet werden muss, ist unbekannt.</translation>
    </message>
    <message>
        <source>Allowing it needs a restart of REA.</source>
        <translation>Das zu erlauben erfordert einen Neustart von REA.</translation>
    </message>
    <message>
        <source>Allowing it needs no restart.</source>
        <translation>Das zu erlauben erfordert keinen Neustart.</translation>
    </message>
    <message>
        <source>Its REA couldn&apos;t be reloaded, so it keeps the grants that it has.</source>
        <translation>Ihr REA ließ sich nicht neu laden und behält daher seine Freigaben.</translation>
    </message>
    <message>
        <source>It would run %1.</source>
        <translation>Der Aufruf würde %1 ausführen.</translation>
    </message>
    <message>
        <source>Still computing</source>
        <translation>Rechnet noch</translation>
    </message>
    <message>
        <source>A call was cancelled, but REA is still working on it. The next call may have to wait.</source>
        <translation>Ein Aufruf wurde abgebrochen, aber REA arbeitet noch daran. Der nächste Aufruf muss vielleicht warten.</translation>
    </message>
    <message>
        <source>Wait for it to finish, or end the session to stop it.</source>
        <translation>Warten Sie, bis es fertig ist, oder beenden Sie die Sitzung, um es anzuhalten.</translation>
    </message>
    <message>
        <source>Restoring</source>
        <translation>Wiederherstellung</translation>
    </message>
    <message>
        <source>Rescued call</source>
        <translation>Geretteter Aufruf</translation>
    </message>
    <message>
        <source>The client gave up on %1, and REA goes on with it. A retry gets its result.</source>
        <translation>Der Client hat %1 aufgegeben, und REA arbeitet daran weiter. Ein neuer Versuch erhält das Ergebnis.</translation>
    </message>
    <message>
        <source>Cancel the call if you don&apos;t want that result.</source>
        <translation>Brechen Sie den Aufruf ab, wenn Sie dieses Ergebnis nicht wollen.</translation>
    </message>
    <message>
        <source>Evidence not saved</source>
        <translation>Evidence nicht gespeichert</translation>
    </message>
    <message>
        <source>Its client would be in another case now.</source>
        <translation>Sein Client wäre jetzt in einem anderen Fall.</translation>
    </message>
    <message>
        <source>Waiting for your approval</source>
        <translation>Wartet auf Ihre Genehmigung</translation>
    </message>
    <message>
        <source>Your rule &quot;%1&quot; holds a call of %2.</source>
        <translation>Ihre Regel „%1“ hält einen Aufruf von %2 zurück.</translation>
    </message>
    <message>
        <source>It is refused unless you approve it within two minutes.</source>
        <translation>Er wird abgelehnt, wenn Sie ihn nicht binnen zwei Minuten genehmigen.</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Angehalten</translation>
    </message>
    <message>
        <source>Its tool calls are held until you resume it.</source>
        <translation>Ihre Werkzeugaufrufe werden zurückgehalten, bis Sie sie fortsetzen.</translation>
    </message>
    <message>
        <source>Very many calls</source>
        <translation>Sehr viele Aufrufe</translation>
    </message>
    <message>
        <source>It has made over 300 tool calls in a minute.</source>
        <translation>Sie hat in einer Minute über 300 Werkzeugaufrufe gemacht.</translation>
    </message>
    <message>
        <source>If its agent is in a loop, pause it.</source>
        <translation>Wenn ihr Agent in einer Schleife steckt, halten Sie sie an.</translation>
    </message>
    <message>
        <source>Near its memory limit</source>
        <translation>Nahe der Speichergrenze</translation>
    </message>
    <message>
        <source>Past the limit, its Evidence is saved and it ends.</source>
        <translation>Über der Grenze wird ihre Evidence gespeichert, und sie endet.</translation>
    </message>
    <message>
        <source>REA denied %1, and didn&apos;t say which capability it needs.</source>
        <translation>REA hat %1 verweigert und nicht gesagt, welche Fähigkeit dafür nötig ist.</translation>
    </message>
    <message>
        <source>%1 needs the capability %2.</source>
        <translation>%1 braucht die Fähigkeit %2.</translation>
    </message>
    <message>
        <source>Missing: %1.</source>
        <translation>Es fehlt: %1.</translation>
    </message>
    <message>
        <source>REA is being given the case&apos;s saved target or Evidence. The client&apos;s call waits for that.</source>
        <translation>REA erhält gerade das gespeicherte Ziel oder die Evidence des Falls. Der Aufruf des Clients wartet darauf.</translation>
    </message>
    <message>
        <source>The bridge tries again by itself. Until that works, no call may clear the Evidence.</source>
        <translation>Die Bridge versucht es von selbst erneut. Bis das gelingt, darf kein Aufruf die Evidence löschen.</translation>
    </message>
</context>
<context>
    <name>app::rea::Skill</name>
    <message>
        <source>REA didn&apos;t install its skill. %1</source>
        <translation>REA hat seinen Skill nicht installiert. %1</translation>
    </message>
    <message>
        <source>No client was found that takes REA&apos;s skill.</source>
        <translation>Es wurde kein Client gefunden, der den Skill von REA annimmt.</translation>
    </message>
    <message>
        <source>This REA can&apos;t install its skill alone. It says: %1</source>
        <translation>Dieses REA kann seinen Skill nicht allein installieren. Es meldet: %1</translation>
    </message>
</context>
<context>
    <name>app::rea::Variable</name>
    <message>
        <source>%1 needs an absolute path; got &quot;%2&quot;.</source>
        <translation>%1 braucht einen absoluten Pfad; angegeben wurde „%2“.</translation>
    </message>
    <message>
        <source>%1 names %2, which doesn&apos;t exist.</source>
        <translation>%1 nennt %2, das nicht existiert.</translation>
    </message>
    <message>
        <source>%1 names %2, which isn&apos;t a folder.</source>
        <translation>%1 nennt %2, das kein Ordner ist.</translation>
    </message>
    <message>
        <source>%1 must be a JSON array of up to 128 strings, such as [&quot;/cases&quot;].</source>
        <translation>%1 muss ein JSON-Array aus bis zu 128 Zeichenketten sein, etwa [&quot;/cases&quot;].</translation>
    </message>
    <message>
        <source>Inputs to investigate</source>
        <translation>Zu untersuchende Eingaben</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>Evidence</translation>
    </message>
    <message>
        <source>Analysis snapshots</source>
        <translation>Analyse-Momentaufnahmen</translation>
    </message>
    <message>
        <source>Reference sources</source>
        <translation>Referenzquellen</translation>
    </message>
    <message>
        <source>Engines</source>
        <translation>Engines</translation>
    </message>
    <message>
        <source>Analysis provider</source>
        <translation>Analyse-Provider</translation>
    </message>
    <message>
        <source>Ghidra&apos;s folder</source>
        <translation>Ordner von Ghidra</translation>
    </message>
    <message>
        <source>JDK&apos;s folder</source>
        <translation>Ordner des JDK</translation>
    </message>
    <message>
        <source>Hopper&apos;s launcher</source>
        <translation>Starter von Hopper</translation>
    </message>
    <message>
        <source>REA&apos;s log level</source>
        <translation>Protokollstufe von REA</translation>
    </message>
    <message>
        <source>Running programs</source>
        <translation>Programme ausführen</translation>
    </message>
    <message>
        <source>Let REA run programs and capture them</source>
        <translation>REA darf Programme ausführen und aufzeichnen</translation>
    </message>
    <message>
        <source>Without a further grant</source>
        <translation>Ohne weitere Freigabe</translation>
    </message>
    <message>
        <source>Let them reach the network</source>
        <translation>Sie dürfen das Netzwerk erreichen</translation>
    </message>
    <message>
        <source>Programs in</source>
        <translation>Programme in</translation>
    </message>
    <message>
        <source>Working folders</source>
        <translation>Arbeitsordner</translation>
    </message>
    <message>
        <source>Variables that they may get</source>
        <translation>Variablen, die sie erhalten dürfen</translation>
    </message>
    <message>
        <source>Artifacts</source>
        <translation>Artefakte</translation>
    </message>
    <message>
        <source>Let REA mount disk images</source>
        <translation>REA darf Datenträgerabbilder einhängen</translation>
    </message>
    <message>
        <source>Let a call ask to record a failed integrity check and continue</source>
        <translation>Ein Aufruf darf verlangen, eine fehlgeschlagene Integritätsprüfung zu vermerken und fortzufahren</translation>
    </message>
    <message>
        <source>Project grants</source>
        <translation>Projektfreigaben</translation>
    </message>
    <message>
        <source>Project&apos;s folder</source>
        <translation>Ordner des Projekts</translation>
    </message>
    <message>
        <source>File of grants</source>
        <translation>Datei der Freigaben</translation>
    </message>
    <message>
        <source>A variable&apos;s name has only letters, digits and _, and starts with no digit.</source>
        <translation>Ein Variablenname besteht nur aus Buchstaben, Ziffern und _ und beginnt nicht mit einer Ziffer.</translation>
    </message>
    <message>
        <source>%1 is a setting of the bridge, which REA never gets.</source>
        <translation>%1 ist eine Einstellung der Bridge, die REA nie erhält.</translation>
    </message>
    <message>
        <source>The value of %1 is too long, or isn&apos;t text.</source>
        <translation>Der Wert von %1 ist zu lang oder kein Text.</translation>
    </message>
    <message>
        <source>%1 must be one of: %2.</source>
        <translation>%1 muss eines davon sein: %2.</translation>
    </message>
    <message>
        <source>%1 must be auto, or a provider&apos;s id such as ghidra.</source>
        <translation>%1 muss auto oder die Kennung eines Providers wie ghidra sein.</translation>
    </message>
    <message>
        <source>REA doesn&apos;t start with %1 but without %2. Change them together.</source>
        <translation>REA startet nicht mit %1, aber ohne %2. Ändern Sie beide zusammen.</translation>
    </message>
    <message>
        <source>Each item of %1 must be like %2.</source>
        <translation>Jeder Eintrag von %1 muss wie %2 aussehen.</translation>
    </message>
    <message>
        <source>REA won&apos;t accept the value of %1.</source>
        <translation>REA akzeptiert den Wert von %1 nicht.</translation>
    </message>
    <message>
        <source>Ghidra&apos;s memory, such as 8G</source>
        <translation>Ghidras Speicher, etwa 8G</translation>
    </message>
    <message>
        <source>Ghidra and other engines</source>
        <translation>Ghidra und andere Engines</translation>
    </message>
    <message>
        <source>Folder for Ghidra&apos;s checkpoints</source>
        <translation>Ordner für Ghidras Checkpoints</translation>
    </message>
    <message>
        <source>Time for Ghidra to start (ms)</source>
        <translation>Zeit für Ghidras Start (ms)</translation>
    </message>
    <message>
        <source>IDA&apos;s MCP settings</source>
        <translation>MCP-Einstellungen von IDA</translation>
    </message>
    <message>
        <source>JADX&apos;s MCP jar</source>
        <translation>MCP-JAR von JADX</translation>
    </message>
    <message>
        <source>Tools that clients see</source>
        <translation>Werkzeuge, die Clients sehen</translation>
    </message>
    <message>
        <source>Only these families</source>
        <translation>Nur diese Familien</translation>
    </message>
    <message>
        <source>Tool list</source>
        <translation>Werkzeugliste</translation>
    </message>
    <message>
        <source>REA %1 ignores %2, so it confines nothing. A session can read any file and run any program.</source>
        <translation>REA %1 ignoriert %2, es schränkt also nichts ein. Eine Sitzung kann jede Datei lesen und jedes Programm ausführen.</translation>
    </message>
    <message>
        <source>REA %1 ignores %2, which is for later versions.</source>
        <translation>REA %1 ignoriert %2, das für spätere Versionen gedacht ist.</translation>
    </message>
    <message>
        <source>Without the family &quot;session&quot;, a session can&apos;t be inspected, and its Evidence can&apos;t be saved.</source>
        <translation>Ohne die Familie „session“ lässt sich eine Sitzung nicht untersuchen und ihre Evidence nicht speichern.</translation>
    </message>
    <message>
        <source>%1 takes some of these, with commas between them: %2.</source>
        <translation>%1 nimmt einige von diesen, durch Kommas getrennt: %2.</translation>
    </message>
    <message>
        <source>REA doesn&apos;t start with both %1 and %2. Unset one of them.</source>
        <translation>REA startet nicht mit %1 und %2 zugleich. Entfernen Sie eine der beiden.</translation>
    </message>
    <message>
        <source>%1 must be a whole number above 0.</source>
        <translation>%1 muss eine ganze Zahl über 0 sein.</translation>
    </message>
    <message>
        <source>Folders for REA&apos;s file tools</source>
        <translation>Ordner für REAs Dateiwerkzeuge</translation>
    </message>
    <message>
        <source>Some of REA&apos;s tools work only in the folders listed here. The lists don&apos;t confine REA or its engines, which can open any file of yours. A sandbox does that.</source>
        <translation>Manche Werkzeuge von REA arbeiten nur in den hier genannten Ordnern. Die Listen sperren weder REA noch seine Engines ein; diese können jede Ihrer Dateien öffnen. Dafür gibt es die Sandbox.</translation>
    </message>
</context>
<context>
    <name>bridge::BridgeService</name>
    <message>
        <source>No such call is running.</source>
        <translation>Ein solcher Aufruf läuft nicht.</translation>
    </message>
    <message>
        <source>That session is already stopping.</source>
        <translation>Diese Sitzung wird bereits beendet.</translation>
    </message>
    <message>
        <source>Only a connector&apos;s session can be restarted. End this one, and reconnect its client.</source>
        <translation>Nur die Sitzung eines Connectors lässt sich neu starten. Beenden Sie diese und verbinden Sie den Client neu.</translation>
    </message>
</context>
<context>
    <name>bridge::CaseFollower</name>
    <message>
        <source>Its chat has moved into the case %1.</source>
        <translation>Ihr Chat ist in den Fall %1 gewechselt.</translation>
    </message>
    <message>
        <source>Its chat is no longer in the case %1, nor in any other.</source>
        <translation>Ihr Chat ist nicht mehr im Fall %1, und auch in keinem anderen.</translation>
    </message>
    <message>
        <source>Its chat is no longer in the case %1, but in the case %2.</source>
        <translation>Ihr Chat ist nicht mehr im Fall %1, sondern im Fall %2.</translation>
    </message>
    <message>
        <source>This sample&apos;s case, %1, is guarded less than this chat. Ask the user to choose it with: rea-bridge case use %1</source>
        <translation>Der Fall dieser Probe, %1, ist weniger geschützt als dieser Chat. Bitten Sie den Benutzer, ihn zu wählen: rea-bridge case use %1</translation>
    </message>
    <message>
        <source>This sample belongs to the case %1. Open it by its full path: %2</source>
        <translation>Diese Probe gehört zum Fall %1. Öffnen Sie sie mit ihrem vollständigen Pfad: %2</translation>
    </message>
</context>
<context>
    <name>bridge::Chat</name>
    <message>
        <source>%1 belongs to the case %2. Name that case with --case.</source>
        <translation>%1 gehört zum Fall %2. Nennen Sie diesen Fall mit --case.</translation>
    </message>
    <message>
        <source>This chat&apos;s folder, %1, is no longer in the case. Relative paths now start from %2.</source>
        <translation>Der Ordner dieses Chats, %1, liegt nicht mehr im Fall. Relative Pfade gehen jetzt von %2 aus.</translation>
    </message>
    <message>
        <source>This chat&apos;s folder, %1, has gone. Relative paths now start from %2.</source>
        <translation>Der Ordner dieses Chats, %1, existiert nicht mehr. Relative Pfade gehen jetzt von %2 aus.</translation>
    </message>
    <message>
        <source>%1 belongs to another case.</source>
        <translation>%1 gehört zu einem anderen Fall.</translation>
    </message>
</context>
<context>
    <name>bridge::Desk</name>
    <message>
        <source>REA had to be replaced twice: %1</source>
        <translation>REA musste zweimal ersetzt werden: %1</translation>
    </message>
    <message>
        <source>REA has ended: %1</source>
        <translation>REA wurde beendet: %1</translation>
    </message>
</context>
<context>
    <name>bridge::DeskStage</name>
    <message>
        <source>The next call will be run.</source>
        <translation>Der nächste Aufruf wird ausgeführt.</translation>
    </message>
</context>
<context>
    <name>bridge::DeskTarget</name>
    <message>
        <source>Its SHA-256 has changed since it was opened.</source>
        <translation>Ihr SHA-256 hat sich seit dem Öffnen geändert.</translation>
    </message>
    <message>
        <source>The target %1 wasn&apos;t opened again: %2</source>
        <translation>Das Ziel %1 wurde nicht wieder geöffnet: %2</translation>
    </message>
    <message>
        <source>a chat has closed its target</source>
        <translation>ein Chat hat sein Ziel geschlossen</translation>
    </message>
    <message>
        <source>nobody knows whether its cancelled call has opened a target</source>
        <translation>es ist unklar, ob sein abgebrochener Aufruf ein Ziel geöffnet hat</translation>
    </message>
</context>
<context>
    <name>bridge::GuardStage</name>
    <message>
        <source>The user has set a sandbox since this REA was started. Such a call needs a new REA, so the user must restart this session first.</source>
        <translation>Der Benutzer hat eine Sandbox eingestellt, nachdem dieses REA gestartet wurde. Ein solcher Aufruf braucht ein neues REA, daher muss der Benutzer diese Sitzung erst neu starten.</translation>
    </message>
    <message>
        <source>The user&apos;s rule &quot;%1&quot; refused this call.</source>
        <translation>Die Regel „%1“ des Benutzers hat diesen Aufruf verweigert.</translation>
    </message>
    <message>
        <source>The user&apos;s rules can&apos;t be enforced until this is mended: %1</source>
        <translation>Die Regeln des Benutzers lassen sich erst durchsetzen, wenn dies behoben ist: %1</translation>
    </message>
    <message>
        <source>The client left while this call was held.</source>
        <translation>Der Client ist gegangen, während dieser Aufruf zurückgehalten wurde.</translation>
    </message>
    <message>
        <source>The user&apos;s rule &quot;%1&quot; held this call, and the user refused it.</source>
        <translation>Die Regel „%1“ des Benutzers hat diesen Aufruf zurückgehalten, und der Benutzer hat ihn abgelehnt.</translation>
    </message>
    <message>
        <source>The user&apos;s rule &quot;%1&quot; refused this call, because nobody approved it within two minutes.</source>
        <translation>Die Regel „%1“ des Benutzers hat diesen Aufruf verweigert, weil ihn binnen zwei Minuten niemand genehmigt hat.</translation>
    </message>
</context>
<context>
    <name>bridge::HttpServer</name>
    <message>
        <source>Port %1 is already in use on %2.</source>
        <translation>Port %1 ist auf %2 bereits belegt.</translation>
    </message>
    <message>
        <source>Can&apos;t listen on %1: %2.</source>
        <translation>%1 lässt sich nicht öffnen: %2.</translation>
    </message>
</context>
<context>
    <name>bridge::InstanceRow</name>
    <message>
        <source>That session has ended.</source>
        <translation>Diese Sitzung ist beendet.</translation>
    </message>
</context>
<context>
    <name>bridge::LocalServer</name>
    <message>
        <source>Can&apos;t open the local socket %1: %2</source>
        <translation>Der lokale Socket %1 lässt sich nicht öffnen: %2</translation>
    </message>
</context>
<context>
    <name>bridge::OwnRequests</name>
    <message>
        <source>Its client has yet to make a request, and asking first would choose the protocol for it.</source>
        <translation>Ihr Client hat noch keine Anfrage gestellt, und zuerst zu fragen würde für ihn das Protokoll festlegen.</translation>
    </message>
</context>
<context>
    <name>bridge::ReaCalls</name>
    <message>
        <source>REA has yet to answer the earlier questions.</source>
        <translation>REA hat die früheren Fragen noch nicht beantwortet.</translation>
    </message>
    <message>
        <source>REA ended before it answered: %1</source>
        <translation>REA wurde beendet, bevor es geantwortet hat: %1</translation>
    </message>
    <message>
        <source>That session has ended.</source>
        <translation>Diese Sitzung ist beendet.</translation>
    </message>
</context>
<context>
    <name>bridge::SandboxHints</name>
    <message>
        <source>If REA lacks a file in its sandbox, add that to the setting sandbox_read.</source>
        <translation>Wenn REA in der Sandbox eine Datei fehlt, fügen Sie sie der Einstellung sandbox_read hinzu.</translation>
    </message>
    <message>
        <source>The sandbox doesn&apos;t show %1. Add what REA needs to the setting sandbox_read.</source>
        <translation>Die Sandbox zeigt %1 nicht. Tragen Sie, was REA braucht, in die Einstellung sandbox_read ein.</translation>
    </message>
</context>
<context>
    <name>bridge::Session</name>
    <message>
        <source>That session has ended.</source>
        <translation>Diese Sitzung ist beendet.</translation>
    </message>
    <message>
        <source>That session is still starting.</source>
        <translation>Diese Sitzung startet noch.</translation>
    </message>
    <message>
        <source>That session hasn&apos;t used REA yet. It gets one when it does.</source>
        <translation>Diese Sitzung hat REA noch nicht benutzt. Sie bekommt eines, sobald sie es braucht.</translation>
    </message>
</context>
<context>
    <name>bridge::SessionRegistry</name>
    <message>
        <source>That session has already ended.</source>
        <translation>Diese Sitzung ist bereits beendet.</translation>
    </message>
    <message>
        <source>No call waits for the approval &quot;%1&quot;. It may have been answered, cancelled by its client, or refused after two minutes.</source>
        <translation>Kein Aufruf wartet auf die Genehmigung „%1“. Vielleicht wurde er schon beantwortet, von seinem Client abgebrochen oder nach zwei Minuten abgelehnt.</translation>
    </message>
</context>
<context>
    <name>bridge::SessionRow</name>
    <message>
        <source>Outside a case, a REA ends only with its session. End or restart the session.</source>
        <translation>Außerhalb eines Falls endet ein REA nur mit seiner Sitzung. Beenden Sie die Sitzung oder starten Sie sie neu.</translation>
    </message>
    <message>
        <source>That session has no REA just now.</source>
        <translation>Diese Sitzung hat gerade kein REA.</translation>
    </message>
</context>
<context>
    <name>ui::ApprovalDialog</name>
    <message>
        <source>Arguments</source>
        <translation>Argumente</translation>
    </message>
    <message>
        <source>Approve</source>
        <translation>Genehmigen</translation>
    </message>
    <message>
        <source>Approve for this session</source>
        <translation>Für diese Sitzung genehmigen</translation>
    </message>
    <message>
        <source>Refuse</source>
        <translation>Ablehnen</translation>
    </message>
    <message>
        <source>Approve a call</source>
        <translation>Aufruf genehmigen</translation>
    </message>
    <message>
        <source>This session may then call this tool again, with any arguments, and you aren&apos;t asked.</source>
        <translation>Diese Sitzung darf das Werkzeug dann mit beliebigen Argumenten erneut aufrufen, ohne dass Sie gefragt werden.</translation>
    </message>
    <message>
        <source>Restoring the case needs to call %1</source>
        <translation>Zum Wiederherstellen des Falls muss %1 aufgerufen werden</translation>
    </message>
    <message>
        <source>%1 wants to call %2</source>
        <translation>%1 möchte %2 aufrufen</translation>
    </message>
    <message>
        <source>Rule: %1</source>
        <translation>Regel: %1</translation>
    </message>
    <message>
        <source>This call is too long to show whole. To read it, run &quot;rea-bridge approvals&quot;, and answer it there.</source>
        <translation>Dieser Aufruf ist zu lang, um ihn ganz zu zeigen. Lesen Sie ihn mit „rea-bridge approvals“, und beantworten Sie ihn dort.</translation>
    </message>
    <message>
        <source>No call waits any more. It was answered elsewhere, its client gave up, or its time ran out.</source>
        <translation>Es wartet kein Aufruf mehr. Er wurde anderswo beantwortet, sein Client hat aufgegeben, oder seine Zeit ist abgelaufen.</translation>
    </message>
    <message>
        <source>It is refused in %1.</source>
        <translation>Er wird in %1 abgelehnt.</translation>
    </message>
    <message>
        <source>Other calls that wait: %1</source>
        <translation>Weitere wartende Aufrufe: %1</translation>
    </message>
    <message>
        <source>Program: %1</source>
        <translation>Programm: %1</translation>
    </message>
    <message>
        <source>Its path isn&apos;t absolute, so it isn&apos;t certain which file that is.</source>
        <translation>Der Pfad ist nicht absolut, daher ist nicht sicher, welche Datei gemeint ist.</translation>
    </message>
    <message>
        <source>SHA-256: %1</source>
        <translation>SHA-256: %1</translation>
    </message>
    <message>
        <source>%1, which is %2</source>
        <translation>%1, also %2</translation>
    </message>
</context>
<context>
    <name>ui::ArgumentForm</name>
    <message>
        <source>%1 (required)</source>
        <translation>%1 (erforderlich)</translation>
    </message>
    <message>
        <source>Arguments, as JSON</source>
        <translation>Argumente als JSON</translation>
    </message>
    <message>
        <source>Other arguments, as JSON</source>
        <translation>Weitere Argumente als JSON</translation>
    </message>
    <message>
        <source>Default: %1</source>
        <translation>Vorgabe: %1</translation>
    </message>
</context>
<context>
    <name>ui::AutostartBox</name>
    <message>
        <source>Start REA Bridge in the tray at login</source>
        <translation>REA Bridge bei der Anmeldung im Infobereich starten</translation>
    </message>
</context>
<context>
    <name>ui::CallModel</name>
    <message>
        <source>Started</source>
        <translation>Beginn</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>Dauer</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Call</source>
        <translation>Aufruf</translation>
    </message>
    <message>
        <source>Reply</source>
        <translation>Antwort</translation>
    </message>
</context>
<context>
    <name>ui::CallsPanel</name>
    <message>
        <source>Filter calls</source>
        <translation>Aufrufe filtern</translation>
    </message>
    <message>
        <source>Calls</source>
        <translation>Aufrufe</translation>
    </message>
    <message>
        <source>The selected call</source>
        <translation>Der gewählte Aufruf</translation>
    </message>
    <message>
        <source>Kind of call</source>
        <translation>Art des Aufrufs</translation>
    </message>
    <message>
        <source>All requests</source>
        <translation>Alle Anfragen</translation>
    </message>
    <message>
        <source>Tool calls</source>
        <translation>Werkzeugaufrufe</translation>
    </message>
    <message>
        <source>Not successful</source>
        <translation>Nicht erfolgreich</translation>
    </message>
    <message>
        <source>Not finished</source>
        <translation>Nicht beendet</translation>
    </message>
    <message>
        <source>There are no calls to show.</source>
        <translation>Es gibt keine Aufrufe zu zeigen.</translation>
    </message>
    <message>
        <source>No call fits these filters.</source>
        <translation>Kein Aufruf passt zu diesen Filtern.</translation>
    </message>
    <message>
        <source>Arguments are kept only in a case, and this session is in none.</source>
        <translation>Argumente werden nur in einem Fall aufbewahrt, und diese Sitzung gehört zu keinem.</translation>
    </message>
    <message>
        <source>The journal has no record of this call&apos;s arguments.</source>
        <translation>Das Journal enthält die Argumente dieses Aufrufs nicht.</translation>
    </message>
    <message>
        <source>These calls began at the same moment, and this call is one of them:</source>
        <translation>Diese Aufrufe begannen im selben Augenblick, und dieser ist einer davon:</translation>
    </message>
    <message>
        <source>Call %1</source>
        <translation>Aufruf %1</translation>
    </message>
    <message>
        <source>Sent %1</source>
        <translation>Gesendet: %1</translation>
    </message>
    <message>
        <source>Received %1</source>
        <translation>Empfangen: %1</translation>
    </message>
</context>
<context>
    <name>ui::CaseCommands</name>
    <message>
        <source>Add a case</source>
        <translation>Fall hinzufügen</translation>
    </message>
    <message>
        <source>Add case</source>
        <translation>Fall hinzufügen</translation>
    </message>
    <message>
        <source>A session that has called a tool joins the case when you restart it.</source>
        <translation>Eine Sitzung, die ein Werkzeug aufgerufen hat, tritt dem Fall bei, wenn Sie sie neu starten.</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Zurücksetzen</translation>
    </message>
    <message>
        <source>Delete its journal and saved Evidence too</source>
        <translation>Auch sein Journal und die gespeicherte Evidence löschen</translation>
    </message>
    <message>
        <source>Remove the case %1?

Its sessions end. Its folder isn&apos;t touched.</source>
        <translation>Den Fall %1 entfernen?

Seine Sitzungen enden. Sein Ordner bleibt unberührt.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>The URL is on the clipboard.</source>
        <translation>Die URL ist in der Zwischenablage.</translation>
    </message>
    <message>
        <source>Replace the token of the case %1?

Clients that have the old one are refused until you give them the new one.</source>
        <translation>Das Token des Falls %1 ersetzen?

Clients mit dem alten werden abgewiesen, bis Sie ihnen das neue geben.</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>Erneuern</translation>
    </message>
    <message>
        <source>The case&apos;s token is on the clipboard.</source>
        <translation>Das Token des Falls ist in der Zwischenablage.</translation>
    </message>
    <message>
        <source>The case&apos;s token is on the clipboard. It couldn&apos;t be stored, so it lasts only until REA Bridge quits.</source>
        <translation>Das Token des Falls ist in der Zwischenablage. Es konnte nicht gespeichert werden und gilt daher nur, bis REA Bridge beendet wird.</translation>
    </message>
    <message>
        <source>Saving the Evidence…</source>
        <translation>Evidence wird gespeichert…</translation>
    </message>
    <message>
        <source>Save the Evidence of %1</source>
        <translation>Evidence von %1 speichern</translation>
    </message>
    <message>
        <source>Reset the case %1?

Its parked REA is stopped, and its next client starts with no target and no Evidence. The journal stays, and the Evidence is set aside.</source>
        <translation>Den Fall %1 zurücksetzen?

Sein geparktes REA wird beendet, und sein nächster Client beginnt ohne Ziel und ohne Evidence. Das Journal bleibt, und die Evidence wird beiseitegelegt.</translation>
    </message>
    <message>
        <source>A removed case had this name. Its work is now under the name %1.</source>
        <translation>Ein entfernter Fall hatte diesen Namen. Seine Arbeit liegt jetzt unter dem Namen %1.</translation>
    </message>
    <message>
        <source>Result %1</source>
        <translation>Ergebnis %1</translation>
    </message>
    <message>
        <source>The finding is saved.</source>
        <translation>Der Befund ist gespeichert.</translation>
    </message>
    <message>
        <source>Remove this finding?

The journal keeps its text.</source>
        <translation>Diesen Befund entfernen?

Das Journal behält seinen Text.</translation>
    </message>
</context>
<context>
    <name>ui::CaseModel</name>
    <message>
        <source>Used by chat programs</source>
        <translation>Für Chatprogramme</translation>
    </message>
</context>
<context>
    <name>ui::CasePane</name>
    <message>
        <source>Use for chat programs</source>
        <translation>Für Chatprogramme verwenden</translation>
    </message>
    <message>
        <source>Clients that have no folder of their own join this case.</source>
        <translation>Clients ohne eigenen Ordner treten diesem Fall bei.</translation>
    </message>
    <message>
        <source>Journal</source>
        <translation>Journal</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>About this case</source>
        <translation>Über diesen Fall</translation>
    </message>
    <message>
        <source>Call a tool…</source>
        <translation>Werkzeug aufrufen…</translation>
    </message>
    <message>
        <source>Reset…</source>
        <translation>Zurücksetzen…</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Entfernen…</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mehr</translation>
    </message>
    <message>
        <source>Open its folder</source>
        <translation>Ordner öffnen</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>Proben</translation>
    </message>
    <message>
        <source>Review the edits…</source>
        <translation>Bearbeitungen prüfen…</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Befunde</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suche</translation>
    </message>
    <message>
        <source>Hand over</source>
        <translation>Übergeben</translation>
    </message>
    <message>
        <source>Write a report…</source>
        <translation>Bericht schreiben…</translation>
    </message>
    <message>
        <source>Export the case…</source>
        <translation>Fall exportieren…</translation>
    </message>
    <message>
        <source>Names and comments from the package that wait for you to accept them: %1</source>
        <translation>Namen und Kommentare aus dem Paket, die auf Ihre Annahme warten: %1</translation>
    </message>
</context>
<context>
    <name>ui::CaseSettingsPanel</name>
    <message>
        <source>Keep Ghidra&apos;s analysis in checkpoints</source>
        <translation>Ghidras Analyse in Checkpoints aufbewahren</translation>
    </message>
    <message>
        <source>Record tool calls in the journal</source>
        <translation>Werkzeugaufrufe im Journal aufzeichnen</translation>
    </message>
    <message>
        <source>&amp;Revert</source>
        <translation>&amp;Verwerfen</translation>
    </message>
    <message>
        <source>&amp;Apply</source>
        <translation>A&amp;nwenden</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Ordner</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>Durchsuchen …</translation>
    </message>
    <message>
        <source>The case&apos;s folder</source>
        <translation>Der Ordner des Falls</translation>
    </message>
    <message>
        <source>REA lives on for this long after its client has left. With 0 it stops at once.</source>
        <translation>So lange lebt REA weiter, nachdem sein Client gegangen ist. Bei 0 endet es sofort.</translation>
    </message>
    <message>
        <source>This needs REA 6.9 or later. While it is on, REA can&apos;t import raw or DOS files.</source>
        <translation>Dies braucht REA 6.9 oder neuer. Solange es eingeschaltet ist, kann REA keine Roh- oder DOS-Dateien importieren.</translation>
    </message>
    <message>
        <source>Applied.</source>
        <translation>Angewendet.</translation>
    </message>
    <message>
        <source>Sandbox</source>
        <translation>Sandbox</translation>
    </message>
    <message>
        <source>As in Settings</source>
        <translation>Wie in den Einstellungen</translation>
    </message>
    <message>
        <source>The sandbox may also read</source>
        <translation>Die Sandbox darf auch lesen</translation>
    </message>
    <message>
        <source>A sandbox shows REA the system and this folder, and nothing else of your home. List more folders like this: %1</source>
        <translation>Eine Sandbox zeigt REA das System und diesen Ordner, sonst nichts aus Ihrem Home-Ordner. Weitere Ordner geben Sie so an: %1</translation>
    </message>
    <message>
        <source>Memory limit (MiB)</source>
        <translation>Speichergrenze (MiB)</translation>
    </message>
    <message>
        <source>A session that uses more is saved and ended. With 0 there is no limit.</source>
        <translation>Eine Sitzung, die mehr belegt, wird gespeichert und beendet. Mit 0 gibt es keine Grenze.</translation>
    </message>
    <message>
        <source>Token</source>
        <translation>Token</translation>
    </message>
    <message>
        <source>Copy the case&apos;s token</source>
        <translation>Token des Falls kopieren</translation>
    </message>
    <message>
        <source>Rotate…</source>
        <translation>Erneuern …</translation>
    </message>
    <message>
        <source>This token opens only this case&apos;s URL. Give it to an agent in a virtual machine.</source>
        <translation>Dieses Token öffnet nur die URL dieses Falls. Geben Sie es einem Agenten in einer virtuellen Maschine.</translation>
    </message>
    <message>
        <source>Sandbox and memory</source>
        <translation>Sandbox und Speicher</translation>
    </message>
    <message>
        <source>Keeping the work</source>
        <translation>Die Arbeit bewahren</translation>
    </message>
    <message>
        <source>HTTP clients</source>
        <translation>HTTP-Clients</translation>
    </message>
    <message>
        <source>Copy case URL</source>
        <translation>Fall-URL kopieren</translation>
    </message>
    <message>
        <source>Keep their replies too</source>
        <translation>Auch ihre Antworten aufbewahren</translation>
    </message>
    <message>
        <source>Answer a repeated Ghidra query from its kept reply</source>
        <translation>Wiederholte Ghidra-Abfragen aus der aufbewahrten Antwort beantworten</translation>
    </message>
    <message>
        <source>Let agents search the case and add notes</source>
        <translation>Agenten dürfen den Fall durchsuchen und Notizen anlegen</translation>
    </message>
    <message>
        <source>The journal keeps each call&apos;s arguments, with credentials redacted.</source>
        <translation>Das Journal bewahrt die Argumente jedes Aufrufs mit geschwärzten Zugangsdaten auf.</translation>
    </message>
    <message>
        <source>A reply is kept as REA gave it, with any credentials that it holds.</source>
        <translation>Eine Antwort wird so aufbewahrt, wie REA sie gab, samt allen Zugangsdaten darin.</translation>
    </message>
    <message>
        <source>Park for</source>
        <translation>Parken für</translation>
    </message>
    <message>
        <source>Rescue time</source>
        <translation>Rettungszeit</translation>
    </message>
    <message>
        <source>A call goes on if its client gives up. The reply of one that took less than this waits only this long for a retry. With 0, the call is cancelled.</source>
        <translation>Ein Aufruf läuft weiter, wenn sein Client aufgibt. Hat er weniger als diese Zeit gebraucht, wartet seine Antwort nur so lange auf eine Wiederholung. Bei 0 wird er abgebrochen.</translation>
    </message>
</context>
<context>
    <name>ui::CaseSetupPanel</name>
    <message>
        <source>The case&apos;s settings</source>
        <translation>Einstellungen des Falls</translation>
    </message>
    <message>
        <source>Guard</source>
        <translation>Schutz</translation>
    </message>
    <message>
        <source>General</source>
        <translation>Allgemein</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>Variablen</translation>
    </message>
    <message>
        <source>REA&apos;s permissions</source>
        <translation>REAs Rechte</translation>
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
        <translation>Fälle</translation>
    </message>
    <message>
        <source>Add a case…</source>
        <translation>Fall hinzufügen…</translation>
    </message>
    <message>
        <source>No cases yet</source>
        <translation>Noch keine Fälle</translation>
    </message>
    <message>
        <source>A case is a folder of samples whose analysis outlives the chat. REA keeps running for the next client, its Evidence is saved, and every call is on record.</source>
        <translation>Ein Fall ist ein Ordner mit Proben, dessen Analyse den Chat überdauert. REA läuft für den nächsten Client weiter, seine Evidence wird gespeichert, und jeder Aufruf wird festgehalten.</translation>
    </message>
    <message>
        <source>Read &quot;Your first case&quot;</source>
        <translation>„Ihr erster Fall“ lesen</translation>
    </message>
    <message>
        <source>Import a case…</source>
        <translation>Fall importieren…</translation>
    </message>
</context>
<context>
    <name>ui::ClientModel</name>
    <message>
        <source>Another client</source>
        <translation>Anderer Client</translation>
    </message>
    <message>
        <source>Out of date</source>
        <translation>Veraltet</translation>
    </message>
    <message>
        <source>Unreadable</source>
        <translation>Unlesbar</translation>
    </message>
    <message>
        <source>Not detected</source>
        <translation>Nicht gefunden</translation>
    </message>
    <message>
        <source>Two REAs</source>
        <translation>Zwei REAs</translation>
    </message>
    <message>
        <source>On this computer</source>
        <translation>Auf diesem Computer</translation>
    </message>
    <message>
        <source>Connected</source>
        <translation>Verbunden</translation>
    </message>
    <message>
        <source>Not connected</source>
        <translation>Nicht verbunden</translation>
    </message>
</context>
<context>
    <name>ui::ClientPane</name>
    <message>
        <source>Connect by HTTP, without the connector</source>
        <translation>Über HTTP verbinden, ohne den Connector</translation>
    </message>
    <message>
        <source>Give it only these families of tools: %1</source>
        <translation>Nur diese Werkzeugfamilien geben: %1</translation>
    </message>
    <message>
        <source>The change</source>
        <translation>Die Änderung</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>Verbinden</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Entfernen…</translation>
    </message>
    <message>
        <source>Remove the bridge&apos;s entry? This client then can&apos;t use REA through the bridge.</source>
        <translation>Den Eintrag der Bridge entfernen? Dieser Client kann REA dann nicht mehr über die Bridge nutzen.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Carry its variables over…</source>
        <translation>Variablen übernehmen…</translation>
    </message>
    <message>
        <source>Switch it off…</source>
        <translation>Abschalten …</translation>
    </message>
    <message>
        <source>An HTTP client needs the bridge&apos;s URL and its token.</source>
        <translation>Ein HTTP-Client braucht die URL und das Token der Bridge.</translation>
    </message>
    <message>
        <source>Counting REA&apos;s tools…</source>
        <translation>Die Werkzeuge von REA werden gezählt…</translation>
    </message>
    <message>
        <source>Another client</source>
        <translation>Anderer Client</translation>
    </message>
    <message>
        <source>Copy the entry</source>
        <translation>Eintrag kopieren</translation>
    </message>
    <message>
        <source>If the client can start a stdio server, add this entry to its MCP settings. It needs no token.</source>
        <translation>Wenn der Client einen stdio-Server starten kann, fügen Sie diesen Eintrag zu seinen MCP-Einstellungen hinzu. Er braucht kein Token.</translation>
    </message>
    <message>
        <source>Update</source>
        <translation>Aktualisieren</translation>
    </message>
    <message>
        <source>&quot;%1&quot; makes this change to its file, and keeps a backup:</source>
        <translation>„%1“ ändert seine Datei wie folgt und legt eine Sicherung an:</translation>
    </message>
    <message>
        <source>Not connected</source>
        <translation>Nicht verbunden</translation>
    </message>
    <message>
        <source>%1 doesn&apos;t use the bridge yet.</source>
        <translation>%1 nutzt die Bridge noch nicht.</translation>
    </message>
    <message>
        <source>%1 wasn&apos;t found on this computer. You can connect it all the same.</source>
        <translation>%1 wurde auf diesem Computer nicht gefunden. Sie können den Client trotzdem verbinden.</translation>
    </message>
    <message>
        <source>It can&apos;t be changed</source>
        <translation>Keine Änderung möglich</translation>
    </message>
    <message>
        <source>Out of date</source>
        <translation>Veraltet</translation>
    </message>
    <message>
        <source>Its entry no longer leads to this bridge. Update it.</source>
        <translation>Sein Eintrag führt nicht mehr zu dieser Bridge. Aktualisieren Sie ihn.</translation>
    </message>
    <message>
        <source>Connected</source>
        <translation>Verbunden</translation>
    </message>
    <message>
        <source>%1 reaches REA through the bridge, by HTTP. The bridge must be running.</source>
        <translation>%1 erreicht REA per HTTP über die Bridge. Die Bridge muss dafür laufen.</translation>
    </message>
    <message>
        <source>%1 reaches REA through the connector, which starts the bridge if need be.</source>
        <translation>%1 erreicht REA über den Connector, der die Bridge bei Bedarf startet.</translation>
    </message>
    <message>
        <source>If it doesn&apos;t list REA&apos;s tools yet, restart it.</source>
        <translation>Falls der Client REAs Werkzeuge noch nicht zeigt, starten Sie ihn neu.</translation>
    </message>
    <message>
        <source>Good to know</source>
        <translation>Gut zu wissen</translation>
    </message>
    <message>
        <source>Its own REA entry is switched off.</source>
        <translation>Sein eigener REA-Eintrag ist abgeschaltet.</translation>
    </message>
    <message>
        <source>Switch it on…</source>
        <translation>Einschalten …</translation>
    </message>
    <message>
        <source>The entry is on the clipboard.</source>
        <translation>Der Eintrag ist in der Zwischenablage.</translation>
    </message>
    <message>
        <source>%1 can take the token only as plain text in its file. Whoever reads that file can use REA as you.</source>
        <translation>%1 nimmt das Token nur als Klartext in seiner Datei. Wer die Datei liest, kann REA in Ihrem Namen nutzen.</translation>
    </message>
    <message>
        <source>Write the token</source>
        <translation>Token schreiben</translation>
    </message>
    <message>
        <source>Changed. Restart %1 for it to take effect.</source>
        <translation>Geändert. Starten Sie %1 neu, damit es wirkt.</translation>
    </message>
    <message>
        <source>There is nothing to change.</source>
        <translation>Es gibt nichts zu ändern.</translation>
    </message>
    <message>
        <source>Make this change? It can be undone here.</source>
        <translation>Diese Änderung vornehmen? Sie lässt sich hier rückgängig machen.</translation>
    </message>
    <message>
        <source>Switch off</source>
        <translation>Abschalten</translation>
    </message>
    <message>
        <source>Switch on</source>
        <translation>Einschalten</translation>
    </message>
    <message>
        <source>This client&apos;s sessions will get these variables, and the permissions that they grant. Other clients&apos; sessions won&apos;t.</source>
        <translation>Die Sitzungen dieses Clients erhalten diese Variablen und die Berechtigungen, die sie gewähren. Die Sitzungen anderer Clients nicht.</translation>
    </message>
    <message>
        <source>Carry over</source>
        <translation>Übernehmen</translation>
    </message>
</context>
<context>
    <name>ui::ClientsPage</name>
    <message>
        <source>Clients</source>
        <translation>Clients</translation>
    </message>
</context>
<context>
    <name>ui::ClientsStep</name>
    <message>
        <source>Your MCP clients</source>
        <translation>Ihre MCP-Clients</translation>
    </message>
    <message>
        <source>Each one that you tick gets an entry that starts the bridge. Nothing else in its file changes, and a backup is kept.</source>
        <translation>Jeder angehakte erhält einen Eintrag, der die Bridge startet. Sonst ändert sich nichts in seiner Datei, und eine Sicherung bleibt erhalten.</translation>
    </message>
    <message>
        <source>The change</source>
        <translation>Die Änderung</translation>
    </message>
    <message>
        <source>Detected clients</source>
        <translation>Erkannte Clients</translation>
    </message>
    <message>
        <source>No client was found. Install one and come back, or add this entry to its MCP settings.</source>
        <translation>Es wurde kein Client gefunden. Installieren Sie einen und kommen Sie zurück, oder fügen Sie diesen Eintrag seinen MCP-Einstellungen hinzu.</translation>
    </message>
    <message>
        <source>It is set up already.</source>
        <translation>Er ist bereits eingerichtet.</translation>
    </message>
    <message>
        <source>Switch off their own REA entries, and carry the variables over</source>
        <translation>Ihre eigenen REA-Einträge abschalten und die Variablen übernehmen</translation>
    </message>
    <message>
        <source>Already starting a REA of their own: %1. With the bridge as well, each chat runs two REAs, and offers every tool twice.</source>
        <translation>Starten bereits ein eigenes REA: %1. Zusammen mit der Bridge laufen in jedem Chat zwei REAs, und jedes Werkzeug erscheint doppelt.</translation>
    </message>
    <message>
        <source>Give those clients only REA&apos;s main families of tools</source>
        <translation>Diesen Clients nur die wichtigsten Werkzeugfamilien von REA geben</translation>
    </message>
    <message>
        <source>Counting REA&apos;s tools…</source>
        <translation>Die Werkzeuge von REA werden gezählt…</translation>
    </message>
</context>
<context>
    <name>ui::Commands</name>
    <message>
        <source>Copy &amp;URL</source>
        <translation>&amp;URL kopieren</translation>
    </message>
    <message>
        <source>Copy &amp;token</source>
        <translation>&amp;Token kopieren</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>The URL is on the clipboard.</source>
        <translation>Die URL ist in der Zwischenablage.</translation>
    </message>
    <message>
        <source>The token is on the clipboard.</source>
        <translation>Das Token ist in der Zwischenablage.</translation>
    </message>
    <message>
        <source>Stop bridge</source>
        <translation>Bridge anhalten</translation>
    </message>
    <message>
        <source>REA is still cleaning up. Kill it, and quit now?</source>
        <translation>REA räumt noch auf. Abbrechen und jetzt beenden?</translation>
    </message>
    <message>
        <source>Quit now</source>
        <translation>Jetzt beenden</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Beenden</translation>
    </message>
    <message>
        <source>End the session of %1?</source>
        <translation>Die Sitzung von %1 beenden?</translation>
    </message>
    <message>
        <source>What REA has analysed in it will be lost.</source>
        <translation>Was REA darin analysiert hat, geht verloren.</translation>
    </message>
    <message>
        <source>REA gets no time to close its engines.</source>
        <translation>REA bekommt keine Zeit, seine Engines zu schließen.</translation>
    </message>
    <message>
        <source>Force kill</source>
        <translation>Sofort beenden</translation>
    </message>
    <message>
        <source>End session</source>
        <translation>Sitzung beenden</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>Erneuern</translation>
    </message>
    <message>
        <source>No editor opened. The file&apos;s path is on the clipboard.</source>
        <translation>Es hat sich kein Editor geöffnet. Der Pfad der Datei ist in der Zwischenablage.</translation>
    </message>
    <message>
        <source>Asking for the token again…</source>
        <translation>Das Token wird erneut abgefragt …</translation>
    </message>
    <message>
        <source>Start bridge</source>
        <translation>Bridge starten</translation>
    </message>
    <message>
        <source>Change setting…</source>
        <translation>Einstellung ändern …</translation>
    </message>
    <message>
        <source>Open file</source>
        <translation>Datei öffnen</translation>
    </message>
    <message>
        <source>Ignore the variable</source>
        <translation>Variable ignorieren</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Erneut versuchen</translation>
    </message>
    <message>
        <source>Keep it in a file</source>
        <translation>In einer Datei speichern</translation>
    </message>
    <message>
        <source>Copy token</source>
        <translation>Token kopieren</translation>
    </message>
    <message>
        <source>Copy URL</source>
        <translation>URL kopieren</translation>
    </message>
    <message>
        <source>Check again</source>
        <translation>Erneut prüfen</translation>
    </message>
    <message>
        <source>Show sessions</source>
        <translation>Sitzungen zeigen</translation>
    </message>
    <message>
        <source>&amp;Start bridge</source>
        <translation>Bridge &amp;starten</translation>
    </message>
    <message>
        <source>&amp;Stop bridge</source>
        <translation>Bridge &amp;anhalten</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>These sessions will end, and what REA has analysed in them will be lost:</source>
        <translation>Diese Sitzungen enden, und was REA darin analysiert hat, geht verloren:</translation>
    </message>
    <message>
        <source>Give %1 a fresh REA?</source>
        <translation>%1 ein frisches REA geben?</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Neu starten</translation>
    </message>
    <message>
        <source>Save Evidence…</source>
        <translation>Evidence speichern…</translation>
    </message>
    <message>
        <source>Waiting for REA…</source>
        <translation>Warten auf REA…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Install…</source>
        <translation>Installieren…</translation>
    </message>
    <message>
        <source>Review and allow…</source>
        <translation>Prüfen und erlauben…</translation>
    </message>
    <message>
        <source>Restart it</source>
        <translation>Neu starten</translation>
    </message>
    <message>
        <source>Show clients</source>
        <translation>Clients anzeigen</translation>
    </message>
    <message>
        <source>A folder for the Evidence of each session</source>
        <translation>Ein Ordner für die Evidence jeder Sitzung</translation>
    </message>
    <message>
        <source>The Evidence of session %1 wasn&apos;t saved. %2</source>
        <translation>Die Evidence der Sitzung %1 wurde nicht gespeichert. %2</translation>
    </message>
    <message>
        <source>These sessions will end:</source>
        <translation>Diese Sitzungen werden beendet:</translation>
    </message>
    <message>
        <source>Pause it</source>
        <translation>Anhalten</translation>
    </message>
    <message>
        <source>Resume it</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>Review…</source>
        <translation>Prüfen …</translation>
    </message>
    <message>
        <source>A call is running: %1</source>
        <translation>Ein Aufruf läuft: %1</translation>
    </message>
    <message>
        <source>Save the Evidence of %1</source>
        <translation>Evidence von %1 speichern</translation>
    </message>
    <message>
        <source>Replace the token?

Clients that connect by HTTP are refused until you give them the new one. Clients that use the connector need no token, and go on. Sessions are kept.</source>
        <translation>Das Token ersetzen?

Clients, die sich über HTTP verbinden, werden abgewiesen, bis Sie ihnen das neue geben. Clients mit Connector brauchen kein Token und arbeiten weiter. Die Sitzungen bleiben erhalten.</translation>
    </message>
    <message>
        <source>The token was replaced. Give your HTTP clients the new one.</source>
        <translation>Das Token wurde ersetzt. Geben Sie Ihren HTTP-Clients das neue.</translation>
    </message>
    <message>
        <source>The session&apos;s id is on the clipboard.</source>
        <translation>Die ID der Sitzung ist in der Zwischenablage.</translation>
    </message>
    <message>
        <source>Edit variables…</source>
        <translation>Variablen bearbeiten…</translation>
    </message>
    <message>
        <source>The client gets a fresh REA, in a new session, at its next request.</source>
        <translation>Der Client bekommt bei seiner nächsten Anfrage ein frisches REA in einer neuen Sitzung.</translation>
    </message>
    <message>
        <source>Stop the REA of %1?</source>
        <translation>Das REA von %1 beenden?</translation>
    </message>
    <message>
        <source>Stop REA</source>
        <translation>REA beenden</translation>
    </message>
    <message>
        <source>Other chats use the same REA, and stay connected.</source>
        <translation>Andere Chats nutzen dasselbe REA und bleiben verbunden.</translation>
    </message>
    <message>
        <source>A case keeps its samples, edits and Evidence. When a REA stops, an engine such as Ghidra must analyse its sample again, unless the case has checkpoints.</source>
        <translation>Ein Fall behält seine Proben, Änderungen und Evidence. Wenn ein REA endet, muss eine Engine wie Ghidra seine Probe erneut analysieren, außer der Fall hat Checkpoints.</translation>
    </message>
</context>
<context>
    <name>ui::DoctorPanel</name>
    <message>
        <source>REA checks its engines and registrations, in the environment that sessions get.</source>
        <translation>REA prüft seine Engines und Registrierungen, in der Umgebung, die Sitzungen erhalten.</translation>
    </message>
    <message>
        <source>Run &amp;doctor</source>
        <translation>&amp;Diagnose ausführen</translation>
    </message>
    <message>
        <source>Copy diagnostics</source>
        <translation>Diagnose kopieren</translation>
    </message>
    <message>
        <source>REA&apos;s doctor</source>
        <translation>Diagnose von REA</translation>
    </message>
    <message>
        <source>Asking REA…</source>
        <translation>REA wird gefragt…</translation>
    </message>
    <message>
        <source>The diagnostics are on the clipboard, redacted.</source>
        <translation>Die Diagnose liegt geschwärzt in der Zwischenablage.</translation>
    </message>
</context>
<context>
    <name>ui::DurationField</name>
    <message>
        <source>%1: unit</source>
        <translation>%1: Einheit</translation>
    </message>
    <message>
        <source>seconds</source>
        <translation>Sekunden</translation>
    </message>
    <message>
        <source>minutes</source>
        <translation>Minuten</translation>
    </message>
    <message>
        <source>hours</source>
        <translation>Stunden</translation>
    </message>
    <message>
        <source>days</source>
        <translation>Tage</translation>
    </message>
</context>
<context>
    <name>ui::EvidenceModel</name>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Nein</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>Evidence</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Datensätze</translation>
    </message>
    <message>
        <source>Unknowns</source>
        <translation>Offene Fragen</translation>
    </message>
    <message>
        <source>Last saved</source>
        <translation>Zuletzt gespeichert</translation>
    </message>
    <message>
        <source>Given to REA</source>
        <translation>An REA übergeben</translation>
    </message>
    <message>
        <source>When needed</source>
        <translation>Bei Bedarf</translation>
    </message>
    <message>
        <source>In the case</source>
        <translation>Im Fall</translation>
    </message>
    <message>
        <source>Set aside by a reset</source>
        <translation>Durch Zurücksetzen beiseitegelegt</translation>
    </message>
</context>
<context>
    <name>ui::EvidencePanel</name>
    <message>
        <source>Saved Evidence</source>
        <translation>Gespeicherte Evidence</translation>
    </message>
    <message>
        <source>Each result is saved here as soon as REA has made it.</source>
        <translation>Jedes Ergebnis wird hier gespeichert, sobald REA es erzeugt hat.</translation>
    </message>
    <message>
        <source>To save this case&apos;s work, the bridge sets this variable: %1</source>
        <translation>Um die Arbeit dieses Falls zu speichern, setzt die Bridge diese Variable: %1</translation>
    </message>
    <message>
        <source>Open the Evidence folder</source>
        <translation>Evidence-Ordner öffnen</translation>
    </message>
    <message>
        <source>Save Evidence…</source>
        <translation>Evidence speichern…</translation>
    </message>
</context>
<context>
    <name>ui::FindingList</name>
    <message>
        <source>Fine</source>
        <translation>In Ordnung</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Hinweis</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>Warnung</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>Fehler</translation>
    </message>
</context>
<context>
    <name>ui::FindingsPanel</name>
    <message>
        <source>Findings</source>
        <translation>Befunde</translation>
    </message>
    <message>
        <source>Add a finding…</source>
        <translation>Befund hinzufügen…</translation>
    </message>
    <message>
        <source>No findings yet</source>
        <translation>Noch keine Befunde</translation>
    </message>
    <message>
        <source>A finding is what you or an agent have concluded, with the results that show it. Findings make up the report, and the next chat is given them.</source>
        <translation>Ein Befund ist, was Sie oder ein Agent festgestellt haben, samt den Ergebnissen, die es belegen. Aus den Befunden entsteht der Bericht, und der nächste Chat erhält sie.</translation>
    </message>
</context>
<context>
    <name>ui::GuardCommands</name>
    <message>
        <source>Re&amp;view waiting calls…</source>
        <translation>&amp;Wartende Aufrufe prüfen …</translation>
    </message>
    <message>
        <source>Resume &amp;all sessions</source>
        <translation>&amp;Alle Sitzungen fortsetzen</translation>
    </message>
    <message>
        <source>Pause &amp;all sessions</source>
        <translation>&amp;Alle Sitzungen anhalten</translation>
    </message>
</context>
<context>
    <name>ui::GuardPanel</name>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>With no rules, every tool is allowed.</source>
        <translation>Ohne Regeln ist jedes Werkzeug erlaubt.</translation>
    </message>
    <message>
        <source>Can an agent…</source>
        <translation>Kann ein Agent …</translation>
    </message>
    <message>
        <source>Static only</source>
        <translation>Nur statisch</translation>
    </message>
    <message>
        <source>Deny the tools that run programs or use the network, and ask about those that write files.</source>
        <translation>Werkzeuge verweigern, die Programme ausführen oder das Netzwerk nutzen, und bei solchen fragen, die Dateien schreiben.</translation>
    </message>
    <message>
        <source>Ask first</source>
        <translation>Erst fragen</translation>
    </message>
    <message>
        <source>Ask about each call that runs a program, uses the network or writes files.</source>
        <translation>Bei jedem Aufruf fragen, der ein Programm ausführt, das Netzwerk nutzt oder Dateien schreibt.</translation>
    </message>
    <message>
        <source>Unrestricted</source>
        <translation>Uneingeschränkt</translation>
    </message>
    <message>
        <source>Allow all three.</source>
        <translation>Alle drei erlauben.</translation>
    </message>
    <message>
        <source>Tool or class</source>
        <translation>Werkzeug oder Klasse</translation>
    </message>
    <message>
        <source>A tool&apos;s name, or @run, @network or @write</source>
        <translation>Name eines Werkzeugs oder @run, @network, @write</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Regel</translation>
    </message>
    <message>
        <source>Set rule</source>
        <translation>Regel setzen</translation>
    </message>
    <message>
        <source>Remove rule</source>
        <translation>Regel entfernen</translation>
    </message>
    <message>
        <source>A REA that was started earlier still runs without this sandbox. Restart or end its session.</source>
        <translation>Ein früher gestartetes REA läuft noch ohne diese Sandbox. Starten Sie seine Sitzung neu, oder beenden Sie sie.</translation>
    </message>
    <message>
        <source>Sandbox…</source>
        <translation>Sandbox…</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Ask before running</source>
        <translation>Vor dem Ausführen fragen</translation>
    </message>
    <message>
        <source>Ask about each call that runs a program, and allow the others. A new case starts so.</source>
        <translation>Bei jedem Aufruf fragen, der ein Programm ausführt, und die übrigen erlauben. So beginnt ein neuer Fall.</translation>
    </message>
    <message>
        <source>Your own mix</source>
        <translation>Eigene Regeln</translation>
    </message>
</context>
<context>
    <name>ui::HandoverCommands</name>
    <message>
        <source>Write a report on %1</source>
        <translation>Bericht über %1 schreiben</translation>
    </message>
    <message>
        <source>The report is for someone who wasn&apos;t there. It has the samples, each finding with the code that it cites, and what was run. It is in English.</source>
        <translation>Der Bericht ist für jemanden, der nicht dabei war. Er enthält die Proben, jeden Befund mit dem zitierten Code und was ausgeführt wurde. Er ist auf Englisch.</translation>
    </message>
    <message>
        <source>Write report</source>
        <translation>Bericht schreiben</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>The name ends in .html for a page that can be printed, or in .md for Markdown.</source>
        <translation>Der Name endet auf .html für eine druckbare Seite oder auf .md für Markdown.</translation>
    </message>
    <message>
        <source>The report is in %1. Findings: %2. Samples: %3.</source>
        <translation>Der Bericht liegt in %1. Befunde: %2. Proben: %3.</translation>
    </message>
    <message>
        <source>Open it</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Export the case %1</source>
        <translation>Den Fall %1 exportieren</translation>
    </message>
    <message>
        <source>A colleague can import the package and go on where you have stopped. It has the report, journal, results, findings, Evidence and edits, but no token, variable or rule.</source>
        <translation>Wer das Paket importiert, kann dort weitermachen, wo Sie aufgehört haben. Es enthält Bericht, Journal, Ergebnisse, Befunde, Evidence und Bearbeitungen, aber kein Token, keine Variable und keine Regel.</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>Add the samples</source>
        <translation>Die Proben beilegen</translation>
    </message>
    <message>
        <source>Add what programs and the network gave</source>
        <translation>Beilegen, was Programme und das Netzwerk geliefert haben</translation>
    </message>
    <message>
        <source>Such results can hold credentials. Those that a finding cites are always added.</source>
        <translation>Solche Ergebnisse können Zugangsdaten enthalten. Die von einem Befund zitierten liegen immer bei.</translation>
    </message>
    <message>
        <source>Open its folder</source>
        <translation>Ordner öffnen</translation>
    </message>
    <message>
        <source>Import a case</source>
        <translation>Einen Fall importieren</translation>
    </message>
    <message>
        <source>Every hash in the package is checked. It brings no rule or variable, and nothing of yours is overwritten.</source>
        <translation>Jeder Hash im Paket wird geprüft. Es bringt keine Regel und keine Variable mit, und nichts von Ihnen wird überschrieben.</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importieren</translation>
    </message>
    <message>
        <source>Package</source>
        <translation>Paket</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Ordner</translation>
    </message>
    <message>
        <source>The samples are looked for in this folder. Those that the package holds are put there.</source>
        <translation>In diesem Ordner werden die Proben gesucht. Die im Paket enthaltenen werden dort abgelegt.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>As in the package</source>
        <translation>Wie im Paket</translation>
    </message>
    <message>
        <source>These names and comments came in the package. If you accept them, REA is given them whenever it works on their sample.</source>
        <translation>Diese Namen und Kommentare kamen mit dem Paket. Wenn Sie sie annehmen, erhält REA sie immer, wenn es an ihrer Probe arbeitet.</translation>
    </message>
    <message>
        <source>This is only their start. &quot;rea-bridge case edits&quot; lists them all.</source>
        <translation>Dies ist nur ihr Anfang. „rea-bridge case edits“ führt alle auf.</translation>
    </message>
    <message>
        <source>Accept the edits</source>
        <translation>Bearbeitungen annehmen</translation>
    </message>
    <message>
        <source>Findings: %1. Results: %2. Evidence records: %3. Edits: %4.</source>
        <translation>Befunde: %1. Ergebnisse: %2. Evidence-Datensätze: %3. Bearbeitungen: %4.</translation>
    </message>
    <message>
        <source>Results of programs and the network that were left out: %1</source>
        <translation>Ausgelassene Ergebnisse von Programmen und aus dem Netzwerk: %1</translation>
    </message>
    <message>
        <source>Evidence records, unknowns and edits that were left out as private: %1</source>
        <translation>Als vertraulich ausgelassene Evidence-Datensätze, offene Fragen und Bearbeitungen: %1</translation>
    </message>
    <message>
        <source>The package is in %1 (%2).</source>
        <translation>Das Paket liegt in %1 (%2).</translation>
    </message>
    <message>
        <source>Samples: %1.</source>
        <translation>Proben: %1.</translation>
    </message>
    <message>
        <source>Left out, as they are folders, have changed or have gone: %1</source>
        <translation>Ausgelassen, weil sie Ordner, verändert oder verschwunden sind: %1</translation>
    </message>
    <message>
        <source>Findings and results in which something private was hidden: %1</source>
        <translation>Befunde und Ergebnisse, in denen Vertrauliches verborgen wurde: %1</translation>
    </message>
    <message>
        <source>The case %1 has been imported.</source>
        <translation>Der Fall %1 wurde importiert.</translation>
    </message>
    <message>
        <source>These samples aren&apos;t in the folder: %1</source>
        <translation>Diese Proben liegen nicht im Ordner: %1</translation>
    </message>
    <message>
        <source>A removed case had this name. Its work is now under the name %1.</source>
        <translation>Ein entfernter Fall hatte diesen Namen. Seine Arbeit liegt jetzt unter dem Namen %1.</translation>
    </message>
</context>
<context>
    <name>ui::HealthPage</name>
    <message>
        <source>No client has been refused. If one can&apos;t connect, its reason will be here.</source>
        <translation>Kein Client wurde abgewiesen. Kann sich einer nicht verbinden, steht der Grund hier.</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Leeren</translation>
    </message>
    <message>
        <source>Starts a session over HTTP, as a client would.</source>
        <translation>Startet eine Sitzung über HTTP, wie es ein Client täte.</translation>
    </message>
    <message>
        <source>&amp;Test connection</source>
        <translation>Verbindung &amp;testen</translation>
    </message>
    <message>
        <source>Waiting for REA to start…</source>
        <translation>Warten auf den Start von REA …</translation>
    </message>
    <message>
        <source>Recent refusals</source>
        <translation>Zuletzt abgewiesen</translation>
    </message>
    <message>
        <source>%1 (%2×, last at %3)</source>
        <translation>%1 (%2×, zuletzt um %3)</translation>
    </message>
    <message>
        <source>%1 %2 answered in %3 s, with protocol %4.</source>
        <translation>%1 %2 hat in %3 s geantwortet, mit Protokoll %4.</translation>
    </message>
</context>
<context>
    <name>ui::HeldCalls</name>
    <message>
        <source>Needs approval</source>
        <translation>Genehmigung nötig</translation>
    </message>
    <message>
        <source>Held</source>
        <translation>Angehalten</translation>
    </message>
</context>
<context>
    <name>ui::HitModel</name>
    <message>
        <source>Finding</source>
        <translation>Befund</translation>
    </message>
    <message>
        <source>Imported</source>
        <translation>Importiert</translation>
    </message>
</context>
<context>
    <name>ui::InspectDialog</name>
    <message>
        <source>Tool</source>
        <translation>Werkzeug</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Remedy</source>
        <translation>Abhilfe</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Werkzeuge</translation>
    </message>
    <message>
        <source>Ask again</source>
        <translation>Erneut fragen</translation>
    </message>
    <message>
        <source>Session</source>
        <translation>Sitzung</translation>
    </message>
    <message>
        <source>What REA says</source>
        <translation>Was REA meldet</translation>
    </message>
    <message>
        <source>Save Evidence…</source>
        <translation>Evidence speichern…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Search tools</source>
        <translation>Werkzeuge suchen</translation>
    </message>
    <message>
        <source>Waiting for REA. If it is busy with an analysis, it answers afterwards.</source>
        <translation>Warten auf REA. Ist es mit einer Analyse beschäftigt, antwortet es danach.</translation>
    </message>
    <message>
        <source>As of %1.</source>
        <translation>Stand: %1.</translation>
    </message>
    <message>
        <source>This REA didn&apos;t say which tools are available.</source>
        <translation>Dieses REA hat nicht gemeldet, welche Werkzeuge verfügbar sind.</translation>
    </message>
    <message>
        <source>No tool matches.</source>
        <translation>Kein Werkzeug passt.</translation>
    </message>
    <message>
        <source>Tools (%1 of %2 available)</source>
        <translation>Werkzeuge (%1 von %2 verfügbar)</translation>
    </message>
    <message>
        <source>Inspect %1</source>
        <translation>%1 untersuchen</translation>
    </message>
    <message>
        <source>The client lacks: %1.</source>
        <translation>Dem Client fehlt: %1.</translation>
    </message>
</context>
<context>
    <name>ui::JobDialog</name>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>Durchsuchen …</translation>
    </message>
    <message>
        <source>%1 exists. Replace it?</source>
        <translation>%1 gibt es schon. Ersetzen?</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>ui::JournalModel</name>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Client</source>
        <translation>Client</translation>
    </message>
    <message>
        <source>Tool</source>
        <translation>Werkzeug</translation>
    </message>
    <message>
        <source>Sample</source>
        <translation>Probe</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>Dauer</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Imported</source>
        <translation>Importiert</translation>
    </message>
</context>
<context>
    <name>ui::JournalPanel</name>
    <message>
        <source>Journal</source>
        <translation>Journal</translation>
    </message>
    <message>
        <source>The selected entry</source>
        <translation>Der ausgewählte Eintrag</translation>
    </message>
    <message>
        <source>Search the journal</source>
        <translation>Im Journal suchen</translation>
    </message>
    <message>
        <source>Sample</source>
        <translation>Probe</translation>
    </message>
    <message>
        <source>All samples</source>
        <translation>Alle Proben</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Any time</source>
        <translation>Jederzeit</translation>
    </message>
    <message>
        <source>Last hour</source>
        <translation>Letzte Stunde</translation>
    </message>
    <message>
        <source>Last 24 hours</source>
        <translation>Letzte 24 Stunden</translation>
    </message>
    <message>
        <source>Last 7 days</source>
        <translation>Letzte 7 Tage</translation>
    </message>
    <message>
        <source>Entries</source>
        <translation>Einträge</translation>
    </message>
    <message>
        <source>Calls</source>
        <translation>Aufrufe</translation>
    </message>
    <message>
        <source>Calls and events</source>
        <translation>Aufrufe und Ereignisse</translation>
    </message>
    <message>
        <source>Ended sessions</source>
        <translation>Beendete Sitzungen</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportieren…</translation>
    </message>
    <message>
        <source>No entry fits these filters.</source>
        <translation>Kein Eintrag passt zu diesen Filtern.</translation>
    </message>
    <message>
        <source>Each tool call in this case appears here.</source>
        <translation>Jeder Werkzeugaufruf in diesem Fall erscheint hier.</translation>
    </message>
    <message>
        <source>These are the newest %1. Search and Export reach all the entries.</source>
        <translation>Dies sind die neuesten %1. Suche und Export erreichen alle Einträge.</translation>
    </message>
    <message>
        <source>Report (*.md)</source>
        <translation>Bericht (*.md)</translation>
    </message>
    <message>
        <source>Table (*.csv)</source>
        <translation>Tabelle (*.csv)</translation>
    </message>
    <message>
        <source>JSON lines (*.jsonl)</source>
        <translation>JSON-Zeilen (*.jsonl)</translation>
    </message>
    <message>
        <source>Export the journal</source>
        <translation>Journal exportieren</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>Wird exportiert…</translation>
    </message>
    <message>
        <source>Entries written to %1: %2</source>
        <translation>In %1 geschriebene Einträge: %2</translation>
    </message>
    <message>
        <source>Open its result</source>
        <translation>Ergebnis öffnen</translation>
    </message>
</context>
<context>
    <name>ui::JsonTreeModel</name>
    <message>
        <source>Items: %1</source>
        <translation>Elemente: %1</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
</context>
<context>
    <name>ui::JsonView</name>
    <message>
        <source>Find in this result</source>
        <translation>In diesem Ergebnis suchen</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Code</translation>
    </message>
    <message>
        <source>Tree</source>
        <translation>Baum</translation>
    </message>
    <message>
        <source>Shown as</source>
        <translation>Darstellung</translation>
    </message>
    <message>
        <source>Listing</source>
        <translation>Listing</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>Teil</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Copy what is selected, or else all of it.</source>
        <translation>Die Auswahl kopieren, oder sonst alles.</translation>
    </message>
    <message>
        <source>of %1</source>
        <translation>von %1</translation>
    </message>
    <message>
        <source>Not found</source>
        <translation>Nicht gefunden</translation>
    </message>
</context>
<context>
    <name>ui::Launch</name>
    <message>
        <source>It has no sessions, so nothing is lost.</source>
        <translation>Sie hat keine Sitzungen, es geht also nichts verloren.</translation>
    </message>
    <message>
        <source>Its sessions (%1) will end, and what REA has analysed in them will be lost.</source>
        <translation>Ihre Sitzungen (%1) enden, und was REA darin analysiert hat, geht verloren.</translation>
    </message>
    <message>
        <source>REA Bridge is already running without a window. Stop that one, and take over?</source>
        <translation>REA Bridge läuft bereits ohne Fenster. Diese Instanz beenden und übernehmen?</translation>
    </message>
    <message>
        <source>&amp;Take over</source>
        <translation>Ü&amp;bernehmen</translation>
    </message>
    <message>
        <source>Waiting for the other host to stop…</source>
        <translation>Warten auf das Ende des anderen Hosts …</translation>
    </message>
</context>
<context>
    <name>ui::LogModel</name>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Stufe</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Quelle</translation>
    </message>
    <message>
        <source>Session</source>
        <translation>Sitzung</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>Meldung</translation>
    </message>
    <message>
        <source>Bridge</source>
        <translation>Bridge</translation>
    </message>
</context>
<context>
    <name>ui::LogsPage</name>
    <message>
        <source>Log</source>
        <translation>Protokoll</translation>
    </message>
    <message>
        <source>The selected line</source>
        <translation>Die ausgewählte Zeile</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Stufe</translation>
    </message>
    <message>
        <source>All levels</source>
        <translation>Alle Stufen</translation>
    </message>
    <message>
        <source>Info and up</source>
        <translation>Ab Info</translation>
    </message>
    <message>
        <source>Warnings and up</source>
        <translation>Ab Warnung</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Quelle</translation>
    </message>
    <message>
        <source>All sources</source>
        <translation>Alle Quellen</translation>
    </message>
    <message>
        <source>Bridge</source>
        <translation>Bridge</translation>
    </message>
    <message>
        <source>Session</source>
        <translation>Sitzung</translation>
    </message>
    <message>
        <source>All sessions</source>
        <translation>Alle Sitzungen</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Filter by text</source>
        <translation>Nach Text filtern</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Pause</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Speichern …</translation>
    </message>
    <message>
        <source>%1 of %2 lines</source>
        <translation>%1 von %2 Zeilen</translation>
    </message>
    <message>
        <source>%1. Paused: new lines are kept for later.</source>
        <translation>%1. Pausiert: Neue Zeilen werden aufbewahrt.</translation>
    </message>
    <message>
        <source>Nothing has been logged yet.</source>
        <translation>Es wurde noch nichts protokolliert.</translation>
    </message>
    <message>
        <source>No line matches. Loosen the filters above.</source>
        <translation>Keine Zeile passt. Lockern Sie die Filter oben.</translation>
    </message>
    <message>
        <source>Save the lines shown</source>
        <translation>Angezeigte Zeilen speichern</translation>
    </message>
</context>
<context>
    <name>ui::MainWindow</name>
    <message>
        <source>Sessions</source>
        <translation>Sitzungen</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>Zustand</translation>
    </message>
    <message>
        <source>Logs</source>
        <translation>Protokoll</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Seiten</translation>
    </message>
    <message>
        <source>&amp;Bridge</source>
        <translation>&amp;Bridge</translation>
    </message>
    <message>
        <source>&amp;Session</source>
        <translation>&amp;Sitzung</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;About REA Bridge</source>
        <translation>Über &amp;REA Bridge</translation>
    </message>
    <message>
        <source>Gives each MCP client a REA process of its own.
Free software under the GNU GPL, version 3.
Translations are model-translated.</source>
        <translation>Gibt jedem MCP-Client einen eigenen REA-Prozess.
Freie Software unter der GNU GPL, Version 3.
Die Übersetzungen stammen von einem Sprachmodell.</translation>
    </message>
    <message>
        <source>Clients</source>
        <translation>Clients</translation>
    </message>
    <message>
        <source>S&amp;et up…</source>
        <translation>&amp;Einrichten…</translation>
    </message>
    <message>
        <source>Cases</source>
        <translation>Fälle</translation>
    </message>
    <message>
        <source>Add a &amp;case…</source>
        <translation>Fall &amp;hinzufügen…</translation>
    </message>
    <message>
        <source>Close &amp;window</source>
        <translation>&amp;Fenster schließen</translation>
    </message>
    <message>
        <source>&amp;Next page</source>
        <translation>&amp;Nächste Seite</translation>
    </message>
    <message>
        <source>&amp;Previous page</source>
        <translation>&amp;Vorherige Seite</translation>
    </message>
    <message>
        <source>Your &amp;first case</source>
        <translation>Ihr erster &amp;Fall</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Handbuch</translation>
    </message>
    <message>
        <source>&amp;Troubleshooting</source>
        <translation>&amp;Problemlösung</translation>
    </message>
    <message>
        <source>&amp;Keyboard shortcuts</source>
        <translation>&amp;Tastenkürzel</translation>
    </message>
    <message>
        <source>&amp;Import a case…</source>
        <translation>Fall &amp;importieren…</translation>
    </message>
</context>
<context>
    <name>ui::ManualWindow</name>
    <message>
        <source>Manual (in English)</source>
        <translation>Handbuch (auf Englisch)</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Handbuch</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Inhalt</translation>
    </message>
    <message>
        <source>Search the manual</source>
        <translation>Im Handbuch suchen</translation>
    </message>
    <message>
        <source>Sections that were found</source>
        <translation>Gefundene Abschnitte</translation>
    </message>
    <message>
        <source>Not found</source>
        <translation>Nicht gefunden</translation>
    </message>
</context>
<context>
    <name>ui::NewCaseForm</name>
    <message>
        <source>Use it for chat programs</source>
        <translation>Für Chatprogramme verwenden</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Ordner</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>Durchsuchen …</translation>
    </message>
    <message>
        <source>The case&apos;s folder</source>
        <translation>Der Ordner des Falls</translation>
    </message>
    <message>
        <source>A coding agent joins the case when it works in this folder. A chat program has no folder, so it joins the case that you choose for it. REA may read this folder.</source>
        <translation>Ein Coding-Agent tritt dem Fall bei, wenn er in diesem Ordner arbeitet. Ein Chat-Programm hat keinen Ordner und tritt daher dem Fall bei, den Sie dafür wählen. REA darf diesen Ordner lesen.</translation>
    </message>
</context>
<context>
    <name>ui::NoteDialog</name>
    <message>
        <source>Add a finding to %1</source>
        <translation>Befund zu %1 hinzufügen</translation>
    </message>
    <message>
        <source>Edit the finding</source>
        <translation>Befund bearbeiten</translation>
    </message>
    <message>
        <source>What was found</source>
        <translation>Was festgestellt wurde</translation>
    </message>
    <message>
        <source>Say what was found, for someone who wasn&apos;t there. It goes into the report.</source>
        <translation>Schreiben Sie für jemanden, der nicht dabei war, was festgestellt wurde. Es kommt in den Bericht.</translation>
    </message>
    <message>
        <source>Save finding</source>
        <translation>Befund speichern</translation>
    </message>
    <message>
        <source>Results that it cites</source>
        <translation>Zitierte Ergebnisse</translation>
    </message>
    <message>
        <source>Their numbers, such as 12 15</source>
        <translation>Ihre Nummern, etwa 12 15</translation>
    </message>
    <message>
        <source>Sample</source>
        <translation>Probe</translation>
    </message>
    <message>
        <source>That of the cited results</source>
        <translation>Die der zitierten Ergebnisse</translation>
    </message>
    <message>
        <source>Discard what you have written?</source>
        <translation>Das Geschriebene verwerfen?</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Verwerfen</translation>
    </message>
</context>
<context>
    <name>ui::NoteModel</name>
    <message>
        <source>The whole case</source>
        <translation>Der ganze Fall</translation>
    </message>
</context>
<context>
    <name>ui::NoteView</name>
    <message>
        <source>The finding</source>
        <translation>Der Befund</translation>
    </message>
    <message>
        <source>Cited results</source>
        <translation>Zitierte Ergebnisse</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>Bearbeiten…</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Entfernen…</translation>
    </message>
    <message>
        <source>It cites no result.</source>
        <translation>Er zitiert kein Ergebnis.</translation>
    </message>
    <message>
        <source>Cited results: %1</source>
        <translation>Zitierte Ergebnisse: %1</translation>
    </message>
</context>
<context>
    <name>ui::NoticePolicy</name>
    <message>
        <source>The bridge can&apos;t start as it is set up</source>
        <translation>Die Bridge kann mit diesen Einstellungen nicht starten</translation>
    </message>
    <message>
        <source>The token can&apos;t be stored</source>
        <translation>Das Token lässt sich nicht speichern</translation>
    </message>
    <message>
        <source>Session limit reached</source>
        <translation>Sitzungslimit erreicht</translation>
    </message>
    <message>
        <source>A client keeps being refused</source>
        <translation>Ein Client wird wiederholt abgewiesen</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>REA didn&apos;t start</source>
        <translation>REA ist nicht gestartet</translation>
    </message>
    <message>
        <source>A session was lost</source>
        <translation>Eine Sitzung ging verloren</translation>
    </message>
    <message>
        <source>A session was reclaimed</source>
        <translation>Eine verlassene Sitzung wurde beendet</translation>
    </message>
    <message>
        <source>%1 had left, and its slot was needed. Its analysis is gone.</source>
        <translation>%1 war nicht mehr verbunden, und der Platz wurde gebraucht. Die Analyse ist verloren.</translation>
    </message>
    <message>
        <source>A session is about to time out</source>
        <translation>Eine Sitzung läuft bald ab</translation>
    </message>
    <message>
        <source>%1 loses its analysis in %2, unless you keep it alive.</source>
        <translation>%1 verliert die Analyse in %2, wenn Sie die Sitzung nicht offen halten.</translation>
    </message>
    <message>
        <source>REA denied a call</source>
        <translation>REA hat einen Aufruf verweigert</translation>
    </message>
    <message>
        <source>%1 things need your attention</source>
        <translation>%1 Dinge brauchen Ihre Aufmerksamkeit</translation>
    </message>
    <message>
        <source>An agent may be in a loop</source>
        <translation>Ein Agent steckt womöglich in einer Schleife</translation>
    </message>
    <message>
        <source>%1 has made over 300 tool calls in a minute. You can pause it.</source>
        <translation>%1 hat in einer Minute über 300 Werkzeugaufrufe gemacht. Sie können die Sitzung anhalten.</translation>
    </message>
    <message>
        <source>A session is near its memory limit</source>
        <translation>Eine Sitzung ist nahe ihrer Speichergrenze</translation>
    </message>
    <message>
        <source>A call waits for your approval</source>
        <translation>Ein Aufruf wartet auf Ihre Genehmigung</translation>
    </message>
    <message>
        <source>Only clients that connect by HTTP need it. The Health page can fix it.</source>
        <translation>Nur Clients, die sich über HTTP verbinden, brauchen es. Die Seite „Zustand“ kann das beheben.</translation>
    </message>
    <message>
        <source>A REA has ended</source>
        <translation>Ein REA wurde beendet</translation>
    </message>
    <message>
        <source>%1 is now the case %2. Its work is kept, and its agents may read that folder.</source>
        <translation>%1 ist jetzt der Fall %2. Seine Arbeit bleibt erhalten, und seine Agenten dürfen diesen Ordner lesen.</translation>
    </message>
    <message>
        <source>The work of a removed case of that name is now under the name %1.</source>
        <translation>Die Arbeit eines entfernten Falls dieses Namens liegt jetzt unter dem Namen %1.</translation>
    </message>
    <message>
        <source>A new case</source>
        <translation>Ein neuer Fall</translation>
    </message>
</context>
<context>
    <name>ui::Notifier</name>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
</context>
<context>
    <name>ui::PolicyPanel</name>
    <message>
        <source>Capability</source>
        <translation>Fähigkeit</translation>
    </message>
    <message>
        <source>Allowed at most for</source>
        <translation>Höchstens erlaubt für</translation>
    </message>
    <message>
        <source>Scope</source>
        <translation>Umfang</translation>
    </message>
    <message>
        <source>Grant</source>
        <translation>Freigabe</translation>
    </message>
    <message>
        <source>Grants</source>
        <translation>Freigaben</translation>
    </message>
    <message>
        <source>Revoke…</source>
        <translation>Widerrufen…</translation>
    </message>
    <message>
        <source>Ask again</source>
        <translation>Erneut fragen</translation>
    </message>
    <message>
        <source>Ceilings</source>
        <translation>Obergrenzen</translation>
    </message>
    <message>
        <source>A file or folder</source>
        <translation>Eine Datei oder ein Ordner</translation>
    </message>
    <message>
        <source>Edit variables…</source>
        <translation>Variablen bearbeiten…</translation>
    </message>
    <message>
        <source>Project grants</source>
        <translation>Projektfreigaben</translation>
    </message>
    <message>
        <source>Reload in live sessions</source>
        <translation>In aktiven Sitzungen neu laden</translation>
    </message>
    <message>
        <source>Would REA allow this?</source>
        <translation>Würde REA das erlauben?</translation>
    </message>
    <message>
        <source>Explain</source>
        <translation>Erklären</translation>
    </message>
    <message>
        <source>REA can&apos;t be asked until the settings are valid.</source>
        <translation>REA kann erst gefragt werden, wenn die Einstellungen gültig sind.</translation>
    </message>
    <message>
        <source>Asking REA…</source>
        <translation>REA wird gefragt…</translation>
    </message>
    <message>
        <source>REA checks these itself in a new session, before some of its tools run. They don&apos;t confine its engines.</source>
        <translation>REA prüft dies in einer neuen Sitzung selbst, bevor manche seiner Werkzeuge laufen. Seine Engines sperrt es nicht ein.</translation>
    </message>
    <message>
        <source>Project grants are off. Two of REA&apos;s variables turn them on.</source>
        <translation>Projektfreigaben sind aus. Zwei von REAs Variablen schalten sie ein.</translation>
    </message>
    <message>
        <source>This project has no grants.</source>
        <translation>Dieses Projekt hat keine Freigaben.</translation>
    </message>
    <message>
        <source>Revoke this grant?</source>
        <translation>Diese Freigabe widerrufen?</translation>
    </message>
    <message>
        <source>Revoke</source>
        <translation>Widerrufen</translation>
    </message>
    <message>
        <source>Revoked.</source>
        <translation>Widerrufen.</translation>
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
        <translation>Speicher</translation>
    </message>
    <message>
        <source>CPU</source>
        <translation>CPU</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Befehl</translation>
    </message>
</context>
<context>
    <name>ui::ProcessesPanel</name>
    <message>
        <source>Processes</source>
        <translation>Prozesse</translation>
    </message>
    <message>
        <source>The whole command line</source>
        <translation>Die ganze Befehlszeile</translation>
    </message>
    <message>
        <source>This session has no processes.</source>
        <translation>Diese Sitzung hat keine Prozesse.</translation>
    </message>
    <message>
        <source>Filter processes</source>
        <translation>Prozesse filtern</translation>
    </message>
</context>
<context>
    <name>ui::ResultView</name>
    <message>
        <source>Note this…</source>
        <translation>Notieren…</translation>
    </message>
    <message>
        <source>Write a finding that cites this result.</source>
        <translation>Einen Befund schreiben, der dieses Ergebnis zitiert.</translation>
    </message>
    <message>
        <source>Result %1</source>
        <translation>Ergebnis %1</translation>
    </message>
    <message>
        <source>It came in a package, and no REA of yours has confirmed it.</source>
        <translation>Es kam mit einem Paket, und keines Ihrer REAs hat es bestätigt.</translation>
    </message>
</context>
<context>
    <name>ui::RuleModel</name>
    <message>
        <source>Tool or class</source>
        <translation>Werkzeug oder Klasse</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Regel</translation>
    </message>
    <message>
        <source>Set for</source>
        <translation>Gilt für</translation>
    </message>
    <message>
        <source>All sessions</source>
        <translation>Alle Sitzungen</translation>
    </message>
    <message>
        <source>This case</source>
        <translation>Diesen Fall</translation>
    </message>
</context>
<context>
    <name>ui::SampleModel</name>
    <message>
        <source>Sample</source>
        <translation>Probe</translation>
    </message>
    <message>
        <source>Not running</source>
        <translation>Läuft nicht</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Speicher</translation>
    </message>
    <message>
        <source>Used by</source>
        <translation>Genutzt von</translation>
    </message>
    <message>
        <source>Calls</source>
        <translation>Aufrufe</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Befunde</translation>
    </message>
    <message>
        <source>File missing</source>
        <translation>Datei fehlt</translation>
    </message>
    <message>
        <source>%1, kept</source>
        <translation>%1, gehalten</translation>
    </message>
</context>
<context>
    <name>ui::SamplesPanel</name>
    <message>
        <source>Samples</source>
        <translation>Proben</translation>
    </message>
    <message>
        <source>What has been done</source>
        <translation>Was getan wurde</translation>
    </message>
    <message>
        <source>No samples yet</source>
        <translation>Noch keine Proben</translation>
    </message>
    <message>
        <source>Each file that a chat opens is listed here. You can also have one analysed now, so that no chat has to wait for that.</source>
        <translation>Jede Datei, die ein Chat öffnet, steht hier. Sie können auch jetzt eine analysieren lassen, damit kein Chat darauf warten muss.</translation>
    </message>
    <message>
        <source>Analyse a file…</source>
        <translation>Datei analysieren…</translation>
    </message>
    <message>
        <source>No call on this sample is on record.</source>
        <translation>Zu dieser Probe ist kein Aufruf verzeichnet.</translation>
    </message>
    <message>
        <source>Analyse now</source>
        <translation>Jetzt analysieren</translation>
    </message>
    <message>
        <source>Have the engine import this sample, so that no chat has to wait for that.</source>
        <translation>Die Engine importiert diese Probe, damit kein Chat darauf warten muss.</translation>
    </message>
    <message>
        <source>Keep its REA running</source>
        <translation>Ihr REA weiterlaufen lassen</translation>
    </message>
    <message>
        <source>Stop its REA</source>
        <translation>Ihr REA beenden</translation>
    </message>
    <message>
        <source>Edits: %1</source>
        <translation>Bearbeitungen: %1</translation>
    </message>
    <message>
        <source>Last used: %1</source>
        <translation>Zuletzt genutzt: %1</translation>
    </message>
    <message>
        <source>A new chat starts on it</source>
        <translation>Ein neuer Chat beginnt mit ihr</translation>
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
        <translation>Zu analysierende Datei</translation>
    </message>
    <message>
        <source>%1 wasn&apos;t analysed. %2</source>
        <translation>%1 wurde nicht analysiert. %2</translation>
    </message>
    <message>
        <source>The bridge isn&apos;t answering.</source>
        <translation>Die Bridge antwortet nicht.</translation>
    </message>
    <message>
        <source>Analysing %1… A large program can take minutes.</source>
        <translation>%1 wird analysiert… Ein großes Programm kann Minuten dauern.</translation>
    </message>
</context>
<context>
    <name>ui::SamplesStep</name>
    <message>
        <source>Where are your samples?</source>
        <translation>Wo liegen Ihre Proben?</translation>
    </message>
    <message>
        <source>The case %1 was added.</source>
        <translation>Der Fall %1 wurde hinzugefügt.</translation>
    </message>
    <message>
        <source>In a case, analysis outlives the chat, and each tool call is recorded with its arguments and its reply. REA may read the case&apos;s folder. Leave this empty to go on without one.</source>
        <translation>In einem Fall überdauert die Analyse den Chat, und jeder Werkzeugaufruf wird mit Argumenten und Antwort aufgezeichnet. REA darf den Ordner des Falls lesen. Lassen Sie dies leer, um ohne Fall fortzufahren.</translation>
    </message>
    <message>
        <source>Each folder in it is a case of its own</source>
        <translation>Jeder Ordner darin ist ein eigener Fall</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Ordner</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>Durchsuchen …</translation>
    </message>
    <message>
        <source>All of it is one case</source>
        <translation>Alles zusammen ist ein Fall</translation>
    </message>
    <message>
        <source>Agents that work in this folder join that case, and so do chat programs.</source>
        <translation>Agenten, die in diesem Ordner arbeiten, treten diesem Fall bei, ebenso Chat-Programme.</translation>
    </message>
    <message>
        <source>Each folder in %1 becomes a case when it is first used.</source>
        <translation>Jeder Ordner in %1 wird bei der ersten Verwendung zum Fall.</translation>
    </message>
    <message>
        <source>Choose this if you keep a folder for each customer or job. It becomes a case when a chat first works there, or opens a sample there. A sample that lies beside those folders belongs to no case.</source>
        <translation>Wählen Sie dies, wenn Sie je Kunde oder Auftrag einen Ordner führen. Er wird zum Fall, sobald ein Chat dort arbeitet oder dort eine Probe öffnet. Eine Probe, die neben diesen Ordnern liegt, gehört zu keinem Fall.</translation>
    </message>
    <message>
        <source>Choose one of the two.</source>
        <translation>Wählen Sie eine der beiden Möglichkeiten.</translation>
    </message>
</context>
<context>
    <name>ui::SearchPanel</name>
    <message>
        <source>Search results, Evidence and findings</source>
        <translation>Ergebnisse, Evidence und Befunde durchsuchen</translation>
    </message>
    <message>
        <source>Hits</source>
        <translation>Treffer</translation>
    </message>
    <message>
        <source>Where to search</source>
        <translation>Suchbereich</translation>
    </message>
    <message>
        <source>In this case</source>
        <translation>In diesem Fall</translation>
    </message>
    <message>
        <source>In all cases</source>
        <translation>In allen Fällen</translation>
    </message>
    <message>
        <source>The newest %1 hits</source>
        <translation>Die neuesten %1 Treffer</translation>
    </message>
    <message>
        <source>Hits: %1</source>
        <translation>Treffer: %1</translation>
    </message>
    <message>
        <source>Type three characters or more: a string, a function&apos;s name, an address.</source>
        <translation>Geben Sie mindestens drei Zeichen ein: einen String, einen Funktionsnamen, eine Adresse.</translation>
    </message>
    <message>
        <source>Nothing was found.</source>
        <translation>Es wurde nichts gefunden.</translation>
    </message>
</context>
<context>
    <name>ui::SessionActions</name>
    <message>
        <source>&amp;Inspect…</source>
        <translation>&amp;Untersuchen…</translation>
    </message>
    <message>
        <source>Save E&amp;vidence…</source>
        <translation>E&amp;vidence speichern…</translation>
    </message>
    <message>
        <source>&amp;Cancel call</source>
        <translation>&amp;Aufruf abbrechen</translation>
    </message>
    <message>
        <source>&amp;Keep alive</source>
        <translation>&amp;Offen halten</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>An&amp;halten</translation>
    </message>
    <message>
        <source>&amp;Restart</source>
        <translation>&amp;Neu starten</translation>
    </message>
    <message>
        <source>&amp;Make this folder a case…</source>
        <translation>Diesen Ordner zum &amp;Fall machen…</translation>
    </message>
    <message>
        <source>Copy its i&amp;d</source>
        <translation>&amp;ID kopieren</translation>
    </message>
    <message>
        <source>&amp;End session</source>
        <translation>Sitzung &amp;beenden</translation>
    </message>
    <message>
        <source>&amp;Force kill</source>
        <translation>&amp;Sofort beenden</translation>
    </message>
    <message>
        <source>Ask REA for its target, providers and tools.</source>
        <translation>REA nach Ziel, Providern und Werkzeugen fragen.</translation>
    </message>
    <message>
        <source>Write what REA has found in this session into a file.</source>
        <translation>Schreibt in eine Datei, was REA in dieser Sitzung gefunden hat.</translation>
    </message>
    <message>
        <source>Stop the running call. The session lives on.</source>
        <translation>Den laufenden Aufruf abbrechen. Die Sitzung bleibt bestehen.</translation>
    </message>
    <message>
        <source>Never end this session for being idle or abandoned.</source>
        <translation>Diese Sitzung nie beenden, weil sie untätig oder verlassen ist.</translation>
    </message>
    <message>
        <source>Hold this session&apos;s new tool calls. A call that is running goes on.</source>
        <translation>Neue Werkzeugaufrufe dieser Sitzung zurückhalten. Ein laufender Aufruf geht weiter.</translation>
    </message>
    <message>
        <source>Give this client a fresh REA. Only for stdio sessions.</source>
        <translation>Diesem Client ein frisches REA geben. Nur für stdio-Sitzungen.</translation>
    </message>
    <message>
        <source>Commands such as &quot;rea-bridge inspect&quot; take this id.</source>
        <translation>Befehle wie „rea-bridge inspect“ nehmen diese ID.</translation>
    </message>
    <message>
        <source>Let REA clean up and exit.</source>
        <translation>REA aufräumen und enden lassen.</translation>
    </message>
    <message>
        <source>Kill REA and its engines at once.</source>
        <translation>REA und seine Engines sofort beenden.</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>Review its call…</source>
        <translation>Aufruf prüfen…</translation>
    </message>
    <message>
        <source>Stop its RE&amp;A</source>
        <translation>Ihr RE&amp;A beenden</translation>
    </message>
    <message>
        <source>Free this REA&apos;s memory. Its chats stay, and get a new one when they need it.</source>
        <translation>Gibt den Speicher dieses REA frei. Seine Chats bleiben und erhalten bei Bedarf ein neues.</translation>
    </message>
</context>
<context>
    <name>ui::SessionFacts</name>
    <message>
        <source>Session</source>
        <translation>Sitzung</translation>
    </message>
    <message>
        <source>Case</source>
        <translation>Fall</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Ordner</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>REA starts when this client needs it</source>
        <translation>REA startet, sobald dieser Client es braucht</translation>
    </message>
    <message>
        <source>Process %1</source>
        <translation>Prozess %1</translation>
    </message>
    <message>
        <source>Waits for the case&apos;s next client</source>
        <translation>Wartet auf den nächsten Client des Falls</translation>
    </message>
    <message>
        <source>Started at %1</source>
        <translation>Beginn: %1</translation>
    </message>
    <message>
        <source>Ended at %1: %2</source>
        <translation>Beendet um %1: %2</translation>
    </message>
    <message>
        <source>Kept alive, so it never times out</source>
        <translation>Wird offen gehalten und läuft nie ab</translation>
    </message>
    <message>
        <source>Times out in %1 if it stays unused</source>
        <translation>Läuft ungenutzt in %1 ab</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 min</translation>
    </message>
</context>
<context>
    <name>ui::SessionModel</name>
    <message>
        <source>%1, and %2 more</source>
        <translation>%1 und %2 weitere</translation>
    </message>
    <message>
        <source>Kept alive</source>
        <translation>Bleibt offen</translation>
    </message>
    <message>
        <source>Times out in %1</source>
        <translation>Läuft in %1 ab</translation>
    </message>
    <message>
        <source>Live</source>
        <translation>Aktiv</translation>
    </message>
    <message>
        <source>Parked for the next client</source>
        <translation>Für den nächsten Client geparkt</translation>
    </message>
    <message>
        <source>Ended</source>
        <translation>Beendet</translation>
    </message>
    <message>
        <source>Shared REA %1</source>
        <translation>Geteiltes REA %1</translation>
    </message>
    <message>
        <source>Connected, with no REA</source>
        <translation>Verbunden, ohne REA</translation>
    </message>
</context>
<context>
    <name>ui::SessionPane</name>
    <message>
        <source>Calls</source>
        <translation>Aufrufe</translation>
    </message>
    <message>
        <source>Processes</source>
        <translation>Prozesse</translation>
    </message>
    <message>
        <source>About this session</source>
        <translation>Zu dieser Sitzung</translation>
    </message>
    <message>
        <source>Notes (%1)</source>
        <translation>Hinweise (%1)</translation>
    </message>
    <message>
        <source>REA&apos;s log</source>
        <translation>REAs Protokoll</translation>
    </message>
    <message>
        <source>REA has logged nothing.</source>
        <translation>REA hat nichts protokolliert.</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mehr</translation>
    </message>
</context>
<context>
    <name>ui::SessionsPage</name>
    <message>
        <source>Sessions</source>
        <translation>Sitzungen</translation>
    </message>
    <message>
        <source>No sessions yet</source>
        <translation>Noch keine Sitzungen</translation>
    </message>
    <message>
        <source>No client can work until a problem is fixed.</source>
        <translation>Kein Client kann arbeiten, bis ein Problem behoben ist.</translation>
    </message>
    <message>
        <source>The bridge is stopped. Start it, so that clients can connect.</source>
        <translation>Die Bridge ist angehalten. Starten Sie sie, damit sich Clients verbinden können.</translation>
    </message>
    <message>
        <source>Connect a client…</source>
        <translation>Client verbinden …</translation>
    </message>
    <message>
        <source>A session appears here when an MCP client connects.</source>
        <translation>Hier erscheint eine Sitzung, sobald sich ein MCP-Client verbindet.</translation>
    </message>
    <message>
        <source>Read &quot;Your first case&quot;</source>
        <translation>„Ihr erster Fall“ lesen</translation>
    </message>
</context>
<context>
    <name>ui::SettingEditor</name>
    <message>
        <source>Override</source>
        <translation>Übergehen</translation>
    </message>
    <message>
        <source>Ignore the variable or flag until REA Bridge quits.</source>
        <translation>Die Variable oder Option ignorieren, bis REA Bridge beendet wird.</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>Durchsuchen …</translation>
    </message>
    <message>
        <source>Must be %1.</source>
        <translation>Muss %1 sein.</translation>
    </message>
    <message>
        <source>Fixed by the flag %1.</source>
        <translation>Durch die Option %1 festgelegt.</translation>
    </message>
    <message>
        <source>Fixed by the environment variable %1.</source>
        <translation>Durch die Umgebungsvariable %1 festgelegt.</translation>
    </message>
    <message>
        <source>Debug</source>
        <translation>Debug</translation>
    </message>
    <message>
        <source>Info</source>
        <translation>Info</translation>
    </message>
    <message>
        <source>Warnings</source>
        <translation>Warnungen</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>OS keychain</source>
        <translation>Schlüsselbund</translation>
    </message>
    <message>
        <source>Owner-only file</source>
        <translation>Nur für mich lesbare Datei</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Wie das System</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Hell</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Dunkel</translation>
    </message>
    <message>
        <source>In seconds, it must be %1.</source>
        <translation>In Sekunden muss es %1 sein.</translation>
    </message>
</context>
<context>
    <name>ui::SettingsForm</name>
    <message>
        <source>&amp;Revert</source>
        <translation>&amp;Verwerfen</translation>
    </message>
    <message>
        <source>&amp;Apply</source>
        <translation>A&amp;nwenden</translation>
    </message>
    <message>
        <source>Correct the marked values first.</source>
        <translation>Korrigieren Sie zuerst die markierten Werte.</translation>
    </message>
    <message>
        <source>Changes take effect when you apply them. Sessions are kept.</source>
        <translation>Änderungen gelten, sobald Sie sie anwenden. Die Sitzungen bleiben erhalten.</translation>
    </message>
    <message>
        <source>Saved in %1</source>
        <translation>Gespeichert in %1</translation>
    </message>
    <message>
        <source>Applied.</source>
        <translation>Angewendet.</translation>
    </message>
</context>
<context>
    <name>ui::SettingsPage</name>
    <message>
        <source>Token</source>
        <translation>Token</translation>
    </message>
    <message>
        <source>Desktop</source>
        <translation>Desktop</translation>
    </message>
    <message>
        <source>Sessions</source>
        <translation>Sitzungen</translation>
    </message>
    <message>
        <source>Connection</source>
        <translation>Verbindung</translation>
    </message>
    <message>
        <source>REA (for new sessions)</source>
        <translation>REA (für neue Sitzungen)</translation>
    </message>
    <message>
        <source>Downloads</source>
        <translation>Downloads</translation>
    </message>
    <message>
        <source>Log and journal</source>
        <translation>Protokoll und Journal</translation>
    </message>
    <message>
        <source>Sandbox and memory (a case may have its own)</source>
        <translation>Sandbox und Speicher (ein Fall kann eigene Werte haben)</translation>
    </message>
    <message>
        <source>Sections</source>
        <translation>Abschnitte</translation>
    </message>
    <message>
        <source>General</source>
        <translation>Allgemein</translation>
    </message>
    <message>
        <source>Colours, login, log</source>
        <translation>Farben, Start, Protokoll</translation>
    </message>
    <message>
        <source>How many, and how long</source>
        <translation>Wie viele und wie lange</translation>
    </message>
    <message>
        <source>Guard</source>
        <translation>Schutz</translation>
    </message>
    <message>
        <source>Rules and sandbox</source>
        <translation>Regeln und Sandbox</translation>
    </message>
    <message>
        <source>REA and tools</source>
        <translation>REA und Werkzeuge</translation>
    </message>
    <message>
        <source>Program and downloads</source>
        <translation>Programm, Downloads</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>Variablen</translation>
    </message>
    <message>
        <source>REA&apos;s environment</source>
        <translation>REAs Umgebung</translation>
    </message>
    <message>
        <source>REA&apos;s permissions</source>
        <translation>REAs Rechte</translation>
    </message>
    <message>
        <source>Ceilings and grants</source>
        <translation>Obergrenzen, Freigaben</translation>
    </message>
    <message>
        <source>HTTP clients</source>
        <translation>HTTP-Clients</translation>
    </message>
    <message>
        <source>URL and token</source>
        <translation>URL und Token</translation>
    </message>
    <message>
        <source>Rules (a case may have its own)</source>
        <translation>Regeln (ein Fall kann eigene haben)</translation>
    </message>
    <message>
        <source>Install or update REA, Node.js and Ghidra…</source>
        <translation>REA, Node.js und Ghidra installieren oder aktualisieren…</translation>
    </message>
    <message>
        <source>Only clients that connect by HTTP need these. Most clients use the connector, which needs neither a URL nor a token.</source>
        <translation>Das brauchen nur Clients, die sich über HTTP verbinden. Die meisten nutzen den Connector, der weder URL noch Token braucht.</translation>
    </message>
    <message>
        <source>What a client needs</source>
        <translation>Was ein Client braucht</translation>
    </message>
    <message>
        <source>Changes not applied</source>
        <translation>Nicht angewendet</translation>
    </message>
    <message>
        <source>List the folders like this: %1</source>
        <translation>Geben Sie die Ordner so an: %1</translation>
    </message>
    <message>
        <source>Cases</source>
        <translation>Fälle</translation>
    </message>
</context>
<context>
    <name>ui::SetupWizard</name>
    <message>
        <source>Set-up, step %1 of %2</source>
        <translation>Einrichtung, Schritt %1 von %2</translation>
    </message>
    <message>
        <source>Skip set-up</source>
        <translation>Überspringen</translation>
    </message>
    <message>
        <source>Start at login</source>
        <translation>Bei der Anmeldung starten</translation>
    </message>
    <message>
        <source>A connected client starts the bridge when it needs it. If it starts with your desktop, it is ready sooner, and there for HTTP clients too.</source>
        <translation>Ein verbundener Client startet die Bridge bei Bedarf. Startet sie mit Ihrem Desktop, ist sie früher bereit und auch für HTTP-Clients da.</translation>
    </message>
</context>
<context>
    <name>ui::Status</name>
    <message>
        <source>No client can connect.</source>
        <translation>Kein Client kann sich verbinden.</translation>
    </message>
    <message>
        <source>Stopping…</source>
        <translation>Wird angehalten …</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>Angehalten</translation>
    </message>
    <message>
        <source>Needs attention: %1</source>
        <translation>Bitte prüfen: %1</translation>
    </message>
    <message>
        <source>A session was lost</source>
        <translation>Eine Sitzung ging verloren</translation>
    </message>
    <message>
        <source>Working</source>
        <translation>Arbeitet</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Bereit</translation>
    </message>
    <message>
        <source>No HTTP client can connect.</source>
        <translation>Kein HTTP-Client kann sich verbinden.</translation>
    </message>
    <message>
        <source>A call waits for your approval</source>
        <translation>Ein Aufruf wartet auf Ihre Genehmigung</translation>
    </message>
    <message>
        <source>%1 calls wait for your approval</source>
        <translation>%1 Aufrufe warten auf Ihre Genehmigung</translation>
    </message>
    <message>
        <source>All sessions are paused</source>
        <translation>Alle Sitzungen sind angehalten</translation>
    </message>
    <message>
        <source>REAs running: %1 of %2</source>
        <translation>Laufende REAs: %1 von %2</translation>
    </message>
    <message>
        <source>Chat programs use the case %1</source>
        <translation>Chatprogramme nutzen den Fall %1</translation>
    </message>
    <message>
        <source>REAs running: %1</source>
        <translation>Laufende REAs: %1</translation>
    </message>
</context>
<context>
    <name>ui::StatusHeader</name>
    <message>
        <source>See what is wrong</source>
        <translation>Problem ansehen</translation>
    </message>
    <message>
        <source>A session needs you</source>
        <translation>Eine Sitzung braucht Sie</translation>
    </message>
    <message>
        <source>Show the lost session</source>
        <translation>Verlorene Sitzung zeigen</translation>
    </message>
</context>
<context>
    <name>ui::TestStep</name>
    <message>
        <source>Connection test</source>
        <translation>Verbindungstest</translation>
    </message>
    <message>
        <source>This starts a real session, the way your clients will.</source>
        <translation>Dies startet eine echte Sitzung, so wie es Ihre Clients tun werden.</translation>
    </message>
    <message>
        <source>Test again</source>
        <translation>Erneut testen</translation>
    </message>
    <message>
        <source>Decompiled code</source>
        <translation>Dekompilierter Code</translation>
    </message>
    <message>
        <source>Connection</source>
        <translation>Verbindung</translation>
    </message>
    <message>
        <source>Waiting for REA to start…</source>
        <translation>Warten auf den Start von REA …</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Als Nächstes</translation>
    </message>
    <message>
        <source>Go back to the first page, which shows what REA lacks. Or finish now, and come back with Set up in the Bridge menu.</source>
        <translation>Gehen Sie zur ersten Seite zurück, die zeigt, was REA fehlt. Oder schließen Sie jetzt ab und kommen Sie über „Einrichten“ im Menü „Bridge“ wieder.</translation>
    </message>
    <message>
        <source>Decompiler</source>
        <translation>Decompiler</translation>
    </message>
    <message>
        <source>Go back to the first page, which shows what the engine lacks.</source>
        <translation>Gehen Sie zur ersten Seite zurück, die zeigt, was der Engine fehlt.</translation>
    </message>
    <message>
        <source>It has decompiled the function below, from %1.</source>
        <translation>Er hat die Funktion unten aus %1 dekompiliert.</translation>
    </message>
    <message>
        <source>Looking…</source>
        <translation>Wird gesucht …</translation>
    </message>
    <message>
        <source>The first page can install Ghidra.</source>
        <translation>Die erste Seite kann Ghidra installieren.</translation>
    </message>
    <message>
        <source>Analysing a small, harmless program. This may take a minute, and you needn&apos;t wait.</source>
        <translation>Ein kleines, harmloses Programm wird analysiert. Das kann eine Minute dauern, und Sie müssen nicht warten.</translation>
    </message>
    <message>
        <source>No client is connected yet. The Clients page has an entry for any of them.</source>
        <translation>Noch ist kein Client verbunden. Die Seite „Clients“ hat für jeden einen Eintrag.</translation>
    </message>
    <message>
        <source>Restart %1, and ask for a binary to be analysed. The session appears in this window and in the tray.</source>
        <translation>Starten Sie %1 neu und lassen Sie eine Binärdatei analysieren. Die Sitzung erscheint in diesem Fenster und im Infobereich.</translation>
    </message>
</context>
<context>
    <name>ui::TokenField</name>
    <message>
        <source>Reveal</source>
        <translation>Anzeigen</translation>
    </message>
    <message>
        <source>Token</source>
        <translation>Token</translation>
    </message>
    <message>
        <source>Rotate…</source>
        <translation>Erneuern …</translation>
    </message>
</context>
<context>
    <name>ui::ToolCallDialog</name>
    <message>
        <source>Call</source>
        <translation>Aufrufen</translation>
    </message>
    <message>
        <source>Call a tool in %1</source>
        <translation>Werkzeug in %1 aufrufen</translation>
    </message>
    <message>
        <source>Tool</source>
        <translation>Werkzeug</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>The bridge isn&apos;t answering.</source>
        <translation>Die Bridge antwortet nicht.</translation>
    </message>
    <message>
        <source>Waiting for REA…</source>
        <translation>Warten auf REA…</translation>
    </message>
    <message>
        <source>The tool reported an error.</source>
        <translation>Das Werkzeug hat einen Fehler gemeldet.</translation>
    </message>
    <message>
        <source>Done.</source>
        <translation>Fertig.</translation>
    </message>
    <message>
        <source>Asking REA for its tools…</source>
        <translation>REA wird nach seinen Werkzeugen gefragt…</translation>
    </message>
    <message>
        <source>Sample</source>
        <translation>Probe</translation>
    </message>
    <message>
        <source>The one that a new chat starts on</source>
        <translation>Die, mit der ein neuer Chat beginnt</translation>
    </message>
    <message>
        <source>Type a part of its name</source>
        <translation>Einen Teil des Namens eingeben</translation>
    </message>
    <message>
        <source>Tools: %1</source>
        <translation>Werkzeuge: %1</translation>
    </message>
    <message>
        <source>Choose a tool.</source>
        <translation>Wählen Sie ein Werkzeug.</translation>
    </message>
</context>
<context>
    <name>ui::ToolExtras</name>
    <message>
        <source>Install REA&apos;s skill</source>
        <translation>Skill von REA installieren</translation>
    </message>
    <message>
        <source>Check for a newer REA</source>
        <translation>Nach neuerem REA suchen</translation>
    </message>
    <message>
        <source>Use a Ghidra that I have…</source>
        <translation>Vorhandenes Ghidra verwenden…</translation>
    </message>
    <message>
        <source>Ghidra&apos;s folder</source>
        <translation>Ordner von Ghidra</translation>
    </message>
    <message>
        <source>Install Ghidra from its archive…</source>
        <translation>Ghidra aus seinem Archiv installieren…</translation>
    </message>
    <message>
        <source>Ghidra&apos;s archive</source>
        <translation>Archiv von Ghidra</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mehr</translation>
    </message>
    <message>
        <source>It teaches your agents how to use REA&apos;s tools.</source>
        <translation>Er bringt Ihren Agenten den Umgang mit den Werkzeugen von REA bei.</translation>
    </message>
    <message>
        <source>Put back REA %1</source>
        <translation>Zurück zu REA %1</translation>
    </message>
    <message>
        <source>Asking npm…</source>
        <translation>npm wird gefragt…</translation>
    </message>
    <message>
        <source>Install it</source>
        <translation>Installieren</translation>
    </message>
    <message>
        <source>REA %1 is back, for new sessions.</source>
        <translation>Neue Sitzungen verwenden wieder REA %1.</translation>
    </message>
    <message>
        <source>Asking REA whether it takes this Ghidra…</source>
        <translation>REA wird gefragt, ob es dieses Ghidra annimmt…</translation>
    </message>
    <message>
        <source>REA now uses the Ghidra in %1.</source>
        <translation>REA verwendet jetzt das Ghidra in %1.</translation>
    </message>
    <message>
        <source>Installing REA&apos;s skill…</source>
        <translation>Der Skill von REA wird installiert…</translation>
    </message>
    <message>
        <source>REA&apos;s skill is installed.</source>
        <translation>Der Skill von REA ist installiert.</translation>
    </message>
</context>
<context>
    <name>ui::ToolUseModel</name>
    <message>
        <source>What has been done, with its latest call</source>
        <translation>Was getan wurde, mit dem letzten Aufruf</translation>
    </message>
    <message>
        <source>Calls</source>
        <translation>Aufrufe</translation>
    </message>
    <message>
        <source>Last called</source>
        <translation>Zuletzt aufgerufen</translation>
    </message>
</context>
<context>
    <name>ui::ToolsStep</name>
    <message>
        <source>Welcome to REA Bridge</source>
        <translation>Willkommen bei REA Bridge</translation>
    </message>
    <message>
        <source>It gives each of your MCP clients a REA of its own. First, what REA needs. Nothing is downloaded unless you ask.</source>
        <translation>Sie gibt jedem Ihrer MCP-Clients ein eigenes REA. Zuerst, was REA braucht. Nichts wird ungefragt heruntergeladen.</translation>
    </message>
    <message>
        <source>Install REA</source>
        <translation>REA installieren</translation>
    </message>
    <message>
        <source>The latest from npm, or name a version or tarball</source>
        <translation>Das neueste von npm, oder nennen Sie eine Version oder einen Tarball</translation>
    </message>
    <message>
        <source>Which REA</source>
        <translation>Welches REA</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Looking…</source>
        <translation>Wird gesucht …</translation>
    </message>
    <message>
        <source>Not found.</source>
        <translation>Nicht gefunden.</translation>
    </message>
    <message>
        <source>Install it below, into the bridge&apos;s own folder.</source>
        <translation>Installieren Sie es unten, in den eigenen Ordner der Bridge.</translation>
    </message>
    <message>
        <source>Install what is missing…</source>
        <translation>Fehlendes installieren…</translation>
    </message>
    <message>
        <source>With Ghidra and its JDK</source>
        <translation>Mit Ghidra und seinem JDK</translation>
    </message>
    <message>
        <source>REA needs Node.js %1.</source>
        <translation>REA braucht Node.js %1.</translation>
    </message>
    <message>
        <source>Download this into %1?</source>
        <translation>Dies nach %1 herunterladen?</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>Herunterladen</translation>
    </message>
</context>
<context>
    <name>ui::TrayMenu</name>
    <message>
        <source>No sessions</source>
        <translation>Keine Sitzungen</translation>
    </message>
    <message>
        <source>&amp;Open</source>
        <translation>Ö&amp;ffnen</translation>
    </message>
    <message>
        <source>S&amp;ettings</source>
        <translation>&amp;Einstellungen</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>&amp;Show</source>
        <translation>An&amp;zeigen</translation>
    </message>
    <message>
        <source>Case for chat programs: %1</source>
        <translation>Fall für Chatprogramme: %1</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Connected, with no REA: %1</source>
        <translation>Verbunden, ohne REA: %1</translation>
    </message>
</context>
<context>
    <name>ui::UsagePlot</name>
    <message>
        <source>Memory and CPU over the last minutes</source>
        <translation>Speicher und CPU der letzten Minuten</translation>
    </message>
    <message>
        <source>Of REA and all that it started. 100% CPU is one core.</source>
        <translation>Von REA und allem, was es gestartet hat. 100 % CPU ist ein Kern.</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Speicher</translation>
    </message>
    <message>
        <source>CPU</source>
        <translation>CPU</translation>
    </message>
    <message>
        <source>Last %1 min</source>
        <translation>Letzte %1 min</translation>
    </message>
</context>
<context>
    <name>ui::VariableEditor</name>
    <message>
        <source>Unset</source>
        <translation>Zurücksetzen</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>Durchsuchen …</translation>
    </message>
    <message>
        <source>Add folder…</source>
        <translation>Ordner hinzufügen…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>REA won&apos;t accept this value.</source>
        <translation>REA wird diesen Wert nicht annehmen.</translation>
    </message>
    <message>
        <source>Proposed, and not yet applied.</source>
        <translation>Vorgeschlagen und noch nicht übernommen.</translation>
    </message>
    <message>
        <source>All, or such as %1</source>
        <translation>Alle, oder etwa %1</translation>
    </message>
    <message>
        <source>Inherited, and not set here.</source>
        <translation>Geerbt, hier nicht gesetzt.</translation>
    </message>
</context>
<context>
    <name>ui::VariablesPanel</name>
    <message>
        <source>&amp;Revert</source>
        <translation>&amp;Verwerfen</translation>
    </message>
    <message>
        <source>&amp;Apply</source>
        <translation>A&amp;nwenden</translation>
    </message>
    <message>
        <source>Every REA that the bridge starts gets these variables. A case&apos;s own variables win over them.</source>
        <translation>Jedes REA, das die Bridge startet, bekommt diese Variablen. Die eigenen Variablen eines Falls haben Vorrang.</translation>
    </message>
    <message>
        <source>Only the REAs of this case get these variables. They win over those in Settings.</source>
        <translation>Nur die REAs dieses Falls bekommen diese Variablen. Sie haben Vorrang vor denen in den Einstellungen.</translation>
    </message>
    <message>
        <source>Other variables</source>
        <translation>Weitere Variablen</translation>
    </message>
    <message>
        <source>A variable&apos;s name</source>
        <translation>Name einer Variablen</translation>
    </message>
    <message>
        <source>Add variable</source>
        <translation>Variable hinzufügen</translation>
    </message>
    <message>
        <source>The change marked below would allow it, for every client. Apply it only if you asked for this.</source>
        <translation>Die unten markierte Änderung würde es erlauben, für jeden Client. Übernehmen Sie sie nur, wenn Sie das verlangt haben.</translation>
    </message>
    <message>
        <source>The change marked below would allow it, in this case alone. Apply it only if you asked for this.</source>
        <translation>Die unten markierte Änderung würde es erlauben, nur in diesem Fall. Übernehmen Sie sie nur, wenn Sie dies verlangt haben.</translation>
    </message>
    <message>
        <source>Your edits below would allow it already, once you apply them.</source>
        <translation>Ihre Änderungen unten erlauben es bereits, sobald Sie sie übernehmen.</translation>
    </message>
    <message>
        <source>There is no change to propose. %1</source>
        <translation>Es gibt keine Änderung vorzuschlagen. %1</translation>
    </message>
    <message>
        <source>Changes reach new sessions only.</source>
        <translation>Änderungen gelten nur für neue Sitzungen.</translation>
    </message>
    <message>
        <source>To be changed: %1</source>
        <translation>Wird geändert: %1</translation>
    </message>
    <message>
        <source>Applied.</source>
        <translation>Angewendet.</translation>
    </message>
    <message>
        <source>Applied. Sessions that are live need a restart, and are marked so.</source>
        <translation>Übernommen. Aktive Sitzungen brauchen einen Neustart und sind so markiert.</translation>
    </message>
</context>
</TS>
