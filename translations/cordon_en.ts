<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>Approval</name>
    <message numerus="yes">
        <source>%n more request(s) after this one.</source>
        <translation>
            <numerusform>%n more request after this one.</numerusform>
            <numerusform>%n more requests after this one.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Refused: no approval came within %n second(s). %1</source>
        <translation>
            <numerusform>Refused: no approval came within %n second. %1</numerusform>
            <numerusform>Refused: no approval came within %n seconds. %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Waiting up to %n second(s) for approval to connect to %1, in Cordon’s window or “cordon approvals watch”.</source>
        <translation>
            <numerusform>Waiting up to %n second for approval to connect to %1, in Cordon’s window or “cordon approvals watch”.</numerusform>
            <numerusform>Waiting up to %n seconds for approval to connect to %1, in Cordon’s window or “cordon approvals watch”.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Waiting up to %n second(s) for approval, in Cordon’s window or “cordon approvals watch”.</source>
        <translation>
            <numerusform>Waiting up to %n second for approval, in Cordon’s window or “cordon approvals watch”.</numerusform>
            <numerusform>Waiting up to %n seconds for approval, in Cordon’s window or “cordon approvals watch”.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No answer within %n second(s) is a refusal.</source>
        <translation>
            <numerusform>No answer within %n second is a refusal.</numerusform>
            <numerusform>No answer within %n seconds is a refusal.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Waiting up to %n second(s) for approval to use your credential, in Cordon’s window or “cordon approvals watch”.</source>
        <translation>
            <numerusform>Waiting up to %n second for approval to use your credential, in Cordon’s window or “cordon approvals watch”.</numerusform>
            <numerusform>Waiting up to %n seconds for approval to use your credential, in Cordon’s window or “cordon approvals watch”.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Waiting up to %n second(s) for approval to change %1, in Cordon’s window or “cordon approvals watch”.</source>
        <translation>
            <numerusform>Waiting up to %n second for approval to change %1, in Cordon’s window or “cordon approvals watch”.</numerusform>
            <numerusform>Waiting up to %n seconds for approval to change %1, in Cordon’s window or “cordon approvals watch”.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Waiting up to %n second(s) for approval to read %1, in Cordon’s window or “cordon approvals watch”.</source>
        <translation>
            <numerusform>Waiting up to %n second for approval to read %1, in Cordon’s window or “cordon approvals watch”.</numerusform>
            <numerusform>Waiting up to %n seconds for approval to read %1, in Cordon’s window or “cordon approvals watch”.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A question about %1 is open for %n second(s), in Cordon’s window or “cordon approvals watch”.</source>
        <translation>
            <numerusform>A question about %1 is open for %n second, in Cordon’s window or “cordon approvals watch”.</numerusform>
            <numerusform>A question about %1 is open for %n seconds, in Cordon’s window or “cordon approvals watch”.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Audit</name>
    <message numerus="yes">
        <source>Left out %n damaged line(s). See “cordon audit verify”.</source>
        <translation>
            <numerusform>Left out %n damaged line. See “cordon audit verify”.</numerusform>
            <numerusform>Left out %n damaged lines. See “cordon audit verify”.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The chain of %n record(s) is intact.</source>
        <translation>
            <numerusform>The chain of %n record is intact.</numerusform>
            <numerusform>The chain of %n records is intact.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This would remove the logs of %n session(s).</source>
        <translation>
            <numerusform>This would remove the logs of %n session.</numerusform>
            <numerusform>This would remove the logs of %n sessions.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Removed the logs of %n session(s).</source>
        <translation>
            <numerusform>Removed the logs of %n session.</numerusform>
            <numerusform>Removed the logs of %n sessions.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Changes</name>
    <message numerus="yes">
        <source>%n earlier run(s), and:</source>
        <translation>
            <numerusform>%n earlier run, and:</numerusform>
            <numerusform>%n earlier runs, and:</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Removed %n saved copy(s).</source>
        <translation>
            <numerusform>Removed %n saved copy.</numerusform>
            <numerusform>Removed %n saved copies.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The disk is full, so %n deleted file(s) were not kept, and undo cannot bring them back. The first is %1.</source>
        <translation>
            <numerusform>The disk is full, so %n deleted file was not kept, and undo cannot bring it back. It is %1.</numerusform>
            <numerusform>The disk is full, so %n deleted files were not kept, and undo cannot bring them back. The first is %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n change(s) could not be saved, and cannot be undone. The first is to %1.</source>
        <translation>
            <numerusform>%n change could not be saved, and cannot be undone. It is to %1.</numerusform>
            <numerusform>%n changes could not be saved, and cannot be undone. The first is to %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) cannot be put back, because no copy was kept.</source>
        <translation>
            <numerusform>%n file cannot be put back, because no copy was kept.</numerusform>
            <numerusform>%n files cannot be put back, because no copy was kept.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 is a build folder, which undo leaves as it is. It had %n change(s).</source>
        <translation>
            <numerusform>%1 is a build folder, which undo leaves as it is. It had %n change.</numerusform>
            <numerusform>%1 is a build folder, which undo leaves as it is. It had %n changes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Git&apos;s own files in %1: %n changed.</source>
        <translation>
            <numerusform>Git&apos;s own files in %1: %n changed.</numerusform>
            <numerusform>Git&apos;s own files in %1: %n changed.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Cli</name>
    <message numerus="yes">
        <source>%n more finding(s): see “cordon audit list --event violation”.</source>
        <translation>
            <numerusform>%n more finding: see “cordon audit list --event violation”.</numerusform>
            <numerusform>%n more findings: see “cordon audit list --event violation”.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>CredentialSurvey</name>
    <message numerus="yes">
        <source>Cordon can lend %n credential(s) without showing any.</source>
        <translation>
            <numerusform>Cordon can lend %n credential without showing it.</numerusform>
            <numerusform>Cordon can lend %n credentials without showing any.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Doctor</name>
    <message numerus="yes">
        <source>The settings have %n more warning(s).</source>
        <translation>
            <numerusform>The settings have %n more warning.</numerusform>
            <numerusform>The settings have %n more warnings.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>GitPush</name>
    <message numerus="yes">
        <source>push the tag %1 with %n commit(s)</source>
        <translation>
            <numerusform>push the tag %1 with %n commit</numerusform>
            <numerusform>push the tag %1 with %n commits</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>push %n commits to %1</source>
        <translation>
            <numerusform>push %n commit to %1</numerusform>
            <numerusform>push %n commits to %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, and change %n more ref(s)</source>
        <translation>
            <numerusform>%1, and change %n more ref</numerusform>
            <numerusform>%1, and change %n more refs</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Judge</name>
    <message numerus="yes">
        <source>The judge did not answer within %n second(s).</source>
        <translation>
            <numerusform>The judge did not answer within %n second.</numerusform>
            <numerusform>The judge did not answer within %n seconds.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Origin</name>
    <message numerus="yes">
        <source>%n setting(s) of this project wait until you trust it.</source>
        <translation>
            <numerusform>%n setting of this project waits until you trust it.</numerusform>
            <numerusform>%n settings of this project wait until you trust it.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RecordText</name>
    <message numerus="yes">
        <source>The logs of %n old session(s) were removed</source>
        <translation>
            <numerusform>The logs of %n old session were removed</numerusform>
            <numerusform>The logs of %n old sessions were removed</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln block(s)</source>
        <translation>
            <numerusform>%Ln block</numerusform>
            <numerusform>%Ln blocks</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln warning(s)</source>
        <translation>
            <numerusform>%Ln warning</numerusform>
            <numerusform>%Ln warnings</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Rehearsal</name>
    <message numerus="yes">
        <source>%n more file(s): --json lists them all.</source>
        <translation>
            <numerusform>%n more file: --json lists them all.</numerusform>
            <numerusform>%n more files: --json lists them all.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Running</name>
    <message numerus="yes">
        <source>%n earlier byte(s) of output are no longer kept.</source>
        <translation>
            <numerusform>%n earlier byte of output is no longer kept.</numerusform>
            <numerusform>%n earlier bytes of output are no longer kept.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>cordon::center::ActivityChart</name>
    <message numerus="yes">
        <source>%Ln command(s)</source>
        <translation>
            <numerusform>%Ln command</numerusform>
            <numerusform>%Ln commands</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln denied or blocked</source>
        <translation>
            <numerusform>%Ln denied or blocked</numerusform>
            <numerusform>%Ln denied or blocked</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>cordon::center::ApprovalsPage</name>
    <message numerus="yes">
        <source>%n second(s)</source>
        <translation>
            <numerusform>%n second</numerusform>
            <numerusform>%n seconds</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n request(s) got no answer in time, and were denied.</source>
        <translation>
            <numerusform>%n request got no answer in time, and was denied.</numerusform>
            <numerusform>%n requests got no answer in time, and were denied.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>cordon::center::AuditPage</name>
    <message numerus="yes">
        <source>The hash chain is intact over %Ln record(s). It is not signed, so a program that runs as you outside the sandbox could have rewritten all of it.</source>
        <translation>
            <numerusform>The hash chain is intact over %Ln record. It is not signed, so a program that runs as you outside the sandbox could have rewritten all of it.</numerusform>
            <numerusform>The hash chain is intact over %Ln records. It is not signed, so a program that runs as you outside the sandbox could have rewritten all of it.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n damaged line(s) left out.</source>
        <translation>
            <numerusform>%n damaged line left out.</numerusform>
            <numerusform>%n damaged lines left out.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>And %n more place(s).</source>
        <translation>
            <numerusform>And %n more place.</numerusform>
            <numerusform>And %n more places.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s)</source>
        <translation>
            <numerusform>%Ln row</numerusform>
            <numerusform>%Ln rows</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>cordon::center::DangerDialog</name>
    <message numerus="yes">
        <source>And %n more.</source>
        <translation>
            <numerusform>And %n more.</numerusform>
            <numerusform>And %n more.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>cordon::center::DiffModel</name>
    <message numerus="yes">
        <source>Show %n unchanged line(s)</source>
        <translation>
            <numerusform>Show %n unchanged line</numerusform>
            <numerusform>Show %n unchanged lines</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>cordon::center::DoctorPage</name>
    <message numerus="yes">
        <source>%n thing(s) to fix</source>
        <translation>
            <numerusform>%n thing to fix</numerusform>
            <numerusform>%n things to fix</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>cordon::center::PruneDialog</name>
    <message numerus="yes">
        <source>The logs of %n session(s) were removed: %1.</source>
        <translation>
            <numerusform>The logs of %n session were removed: %1.</numerusform>
            <numerusform>The logs of %n sessions were removed: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This would remove the logs of %n session(s): %1.</source>
        <translation>
            <numerusform>This would remove the logs of %n session: %1.</numerusform>
            <numerusform>This would remove the logs of %n sessions: %1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>cordon::center::RecordPane</name>
    <message numerus="yes">
        <source>%n more record(s)</source>
        <translation>
            <numerusform>%n more record</numerusform>
            <numerusform>%n more records</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>cordon::center::RequestView</name>
    <message numerus="yes">
        <source>%n more part(s), marked above.</source>
        <translation>
            <numerusform>%n more part, marked above.</numerusform>
            <numerusform>%n more parts, marked above.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The command has %Ln line(s). Scroll to read all of it.</source>
        <translation>
            <numerusform>The command has %Ln line. Scroll to read all of it.</numerusform>
            <numerusform>The command has %Ln lines. Scroll to read all of it.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>cordon::center::RunPage</name>
    <message numerus="yes">
        <source>Closing stops %n command(s) that you started here. Those of agents carry on.</source>
        <translation>
            <numerusform>Closing stops %n command that you started here. Those of agents carry on.</numerusform>
            <numerusform>Closing stops %n commands that you started here. Those of agents carry on.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>cordon::center::SessionText</name>
    <message numerus="yes">
        <source>%Ln command(s)</source>
        <translation>
            <numerusform>%Ln command</numerusform>
            <numerusform>%Ln commands</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln on the host</source>
        <translation>
            <numerusform>%Ln on the host</numerusform>
            <numerusform>%Ln on the host</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln edit(s)</source>
        <translation>
            <numerusform>%Ln edit</numerusform>
            <numerusform>%Ln edits</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) changed</source>
        <translation>
            <numerusform>%Ln file changed</numerusform>
            <numerusform>%Ln files changed</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln deleted</source>
        <translation>
            <numerusform>%Ln deleted</numerusform>
            <numerusform>%Ln deleted</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln host(s)</source>
        <translation>
            <numerusform>%Ln host</numerusform>
            <numerusform>%Ln hosts</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln use(s) of credentials</source>
        <translation>
            <numerusform>%Ln use of credentials</numerusform>
            <numerusform>%Ln uses of credentials</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln denied or blocked</source>
        <translation>
            <numerusform>%Ln denied or blocked</numerusform>
            <numerusform>%Ln denied or blocked</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln still running</source>
        <translation>
            <numerusform>%Ln still running</numerusform>
            <numerusform>%Ln still running</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>cordon::center::SessionView</name>
    <message numerus="yes">
        <source>%Ln file(s)</source>
        <translation>
            <numerusform>%Ln file</numerusform>
            <numerusform>%Ln files</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>cordon::center::SessionsPage</name>
    <message numerus="yes">
        <source>%Ln session(s)</source>
        <translation>
            <numerusform>%Ln session</numerusform>
            <numerusform>%Ln sessions</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>cordon::center::Tray</name>
    <message numerus="yes">
        <source>%n request(s) waiting</source>
        <translation>
            <numerusform>%n request waiting</numerusform>
            <numerusform>%n requests waiting</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n request(s) missed</source>
        <translation>
            <numerusform>%n request missed</numerusform>
            <numerusform>%n requests missed</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>cordon::center::TrustPage</name>
    <message numerus="yes">
        <source>%n item(s) changed after your approval of %1. The project&apos;s protected settings are withheld until you approve again.</source>
        <translation>
            <numerusform>%n item changed after your approval of %1. The project&apos;s protected settings are withheld until you approve again.</numerusform>
            <numerusform>%n items changed after your approval of %1. The project&apos;s protected settings are withheld until you approve again.</numerusform>
        </translation>
    </message>
</context>
</TS>
