#include "core/doctor/protection.h"
#include "core/settings/settings.h"
#include "tests/support/suite.h"

namespace cordon::test {

class ProtectionTest : public QObject {
    Q_OBJECT

    using Level = ProtectionVerdict::Level;

    Protection m_protection;
    Settings m_settings;

    void expect(Level level, const QString &title) const
    {
        const ProtectionVerdict verdict = m_protection.verdict(&m_settings);
        QCOMPARE(verdict.title.english(), title);
        QVERIFY(verdict.level == level);
    }

private slots:
    void init()
    {
        m_protection = {.diagnosis = {.sandboxWorks = true, .findings = {{.check = {writeGateCheck, {}}}}},
                        .agents = {{.agent = allAgents().first(), .connected = true}, {.agent = allAgents().last()}}};
        m_settings = {};
        m_settings.sandbox.enabled = true;
        m_settings.guard.mode = GuardMode::On;
    }

    void needsAnActiveAgent()
    {
        expect(Level::Protected, "Your connected agents are protected");
        m_protection.agents.first().connected = false;
        expect(Level::NoAgent, "Ready for your first agent");
    }

    void saysWhenNothingCanBeUndone()
    {
        m_protection.diagnosis.findings.first().state = Finding::State::Warning;
        expect(Level::Weakened, "Sandboxed, but commands cannot be undone");
    }

    void oneBrokenAgentOutweighsAnActiveOne()
    {
        m_protection.agents.last().connected = true;
        m_protection.agents.last().problems << Message::verbatim("switched off");
        expect(Level::AtRisk, "Your protection needs attention");
    }

    void isGreenOnlyWithNoWarningOrException()
    {
        m_protection.diagnosis.findings << Finding{.state = Finding::State::Warning};
        expect(Level::Weakened, "Sandboxed, but something needs attention");
        m_protection.exceptions << ProtectionException{Message::verbatim("open")};
        expect(Level::Weakened, "Sandboxed, with exceptions");
        m_protection.diagnosis.findings << Finding{.state = Finding::State::Problem};
        expect(Level::AtRisk, "Your protection needs attention");
    }

    void followsTheSandboxAndTheReview()
    {
        m_protection.diagnosis.sandboxWorks = false;
        expect(Level::AtRisk, "The sandbox does not work");
        m_settings.sandbox.enabled = false;
        expect(Level::Weakened, "Reviewed, but not sandboxed");
        m_settings.guard.mode = GuardMode::Off;
        expect(Level::AtRisk, "You are not protected");
    }

    void settingsThatDoNotLoadAreARisk()
    {
        QVERIFY(m_protection.verdict(nullptr).level == Level::AtRisk);
        QCOMPARE(m_protection.verdict(nullptr).title.english(), "Commands are refused");
    }
};

CORDON_TEST(ProtectionTest)

} // namespace cordon::test

#include "protection_test.moc"
