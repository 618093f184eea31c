#pragma once

#include "core/base/json.h"
#include "tests/support/suite.h"
#include "tests/support/world.h"

namespace cordon::test {

/// A World whose bubblewrap can be replaced by a script.
class Clinic : public World {
public:
    /// `more` adds members to the `sandbox` settings. Review is off.
    void useStandIn(const QByteArray &script, const QByteArray &more = {}) const
    {
        useBubblewrap(write("~/bin/bwrap", script, 0755), more);
    }

    void useBubblewrap(const QString &program, const QByteArray &more = {}) const
    {
        settings(R"({"guard": {"mode": "off"}, "sandbox": {)" + more + R"("bwrapPath": ")" + program.toUtf8() + "\"}}");
    }

    /// A stand-in that has this version, and otherwise fails with these words.
    static QByteArray failing(const QByteArray &words, const QByteArray &version = "0.9.0")
    {
        return "#!/bin/sh\n[ \"$1\" = --version ] && exec echo bubblewrap " + version + "\necho \"" + words +
               "\" >&2\nexit 1\n";
    }

    /// The worst finding of one check, from `cordon doctor --json`. Null if it has none.
    [[nodiscard]] Json finding(const QString &check) const
    {
        const QStringList states{"good", "note", "warning", "problem"};
        const Json report = cordon({"doctor", "--json"}).json();
        Json worst;
        for (const Json &one : memberAt(report, "checks")) {
            if (stringAt(one, "check") == check &&
                states.indexOf(stringAt(one, "state")) > states.indexOf(stringAt(worst, "state")))
                worst = one;
        }
        return worst;
    }

    /// "STATE CAUSE" of finding().
    [[nodiscard]] QString verdict(const QString &check) const
    {
        const Json found = finding(check);
        return (stringAt(found, "state") + u' ' + stringAt(found, "cause")).trimmed();
    }
};

} // namespace cordon::test
