#include "platform/linux/session_link.h"

#include "platform/linux/control.h"
#include "platform/linux/run_processes.h"

#include <poll.h>
#include <sys/syscall.h>

namespace cordon {
namespace {

// An agent starts each command through one of these, which ends with that command.
bool isGoBetween(const QByteArray &program)
{
    static const QByteArrayList names{"sh",  "bash", "dash",    "zsh",    "ksh",    "fish",
                                      "env", "nice", "timeout", "setsid", "script", "bwrap"};
    return names.contains(program) || program.contains("sandbox") || program.contains("wrapper");
}

} // namespace

SessionLink::SessionLink(int holder, std::function<void(int)> overCeiling)
    : m_holder(holder), m_overCeiling(std::move(overCeiling)), m_ready(holder, QSocketNotifier::Read)
{
    QObject::connect(&m_ready, &QSocketNotifier::activated, [this] { readPacket(); });
}

void SessionLink::adopt(const UniqueFd &userNamespace, int processCeiling)
{
    m_hasRun = control::send(m_holder, control::HolderType::Run, processCeiling, {}, userNamespace.get());
}

void SessionLink::signalAll(int number) const
{
    control::send(m_holder, control::HolderType::Signal, number);
}

void SessionLink::end() const
{
    if (m_hasRun)
        control::send(m_holder, control::HolderType::End);
}

void SessionLink::endAndWait()
{
    constexpr int patience = 5000;
    end();
    for (pollfd ready{m_holder, POLLIN, 0}; m_hasRun && ::poll(&ready, 1, patience) != 0 && readPacket();) {
    }
}

bool SessionLink::isLost() const
{
    pollfd hangUp{m_holder, 0, 0};
    return ::poll(&hangUp, 1, 200) > 0;
}

bool SessionLink::readPacket()
{
    const std::optional<control::HolderPacket> packet = control::receive<control::HolderType>(m_holder);
    const bool isGone = !packet && errno != EAGAIN;
    m_ready.setEnabled(!isGone);
    if (isGone || (packet && packet->type == control::HolderType::Ended))
        m_hasRun = false;
    if (packet && packet->type == control::HolderType::OverCeiling)
        m_overCeiling(packet->number);
    return m_hasRun;
}

void SessionLink::watchCaller(qint64 process, const std::function<void()> &ended)
{
    std::optional<ProcessFacts> facts = ProcessFacts::of(process);
    while (facts && isGoBetween(facts->program))
        facts = ProcessFacts::of(process = facts->parent);
    m_caller.reset(facts ? static_cast<int>(::syscall(SYS_pidfd_open, process, 0)) : -1);
    if (!m_caller)
        return;
    m_callerEnded = std::make_unique<QSocketNotifier>(m_caller.get(), QSocketNotifier::Read);
    QObject::connect(m_callerEnded.get(), &QSocketNotifier::activated, [this, ended] {
        m_callerEnded->setEnabled(false);
        ended();
    });
}

} // namespace cordon
