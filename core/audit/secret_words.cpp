#include "core/audit/secret_words.h"

#include "core/secrets/names.h"
#include "core/shell/syntax.h"

#include <QSet>
#include <algorithm>
#include <limits>

namespace cordon {
namespace {

enum class Takes {
    Password,
    AttachedPassword, ///< Only as -pVALUE. On its own, the option prompts.
    UserAndPassword,
};

struct SecretOptions {
    QStringView programs; ///< Each between blanks.
    QStringView options;
    Takes takes;
};

// These tables are compiled in, because every run goes through them.
constexpr SecretOptions secretOptions[] = {
    {u" mysql mysqldump mysqladmin mysqlimport mysqlsh mariadb mariadb-dump mariadb-admin 7z 7za rar unrar ", u" -p ",
     Takes::AttachedPassword},
    {u" sshpass login mongo mongosh mongodump mongorestore mongoimport mongoexport twine cqlsh ", u" -p ",
     Takes::Password},
    {u" redis-cli valkey-cli redis-benchmark ", u" -a --pass AUTH ", Takes::Password},
    {u" redis-server ", u" --requirepass --masterauth ", Takes::Password},
    {u" sqlcmd bcp zip unzip mosquitto_pub mosquitto_sub ipmitool ", u" -P ", Takes::Password},
    {u" ssh-keygen ", u" -N -P ", Takes::Password},
    {u" ldapsearch ldapadd ldapmodify ldapdelete ", u" -w ", Takes::Password},
    {u" openssl ", u" -k -pass -passin -passout -password ", Takes::Password},
    {u" keytool jarsigner ", u" -storepass -keypass ", Takes::Password},
    {u" secret ", u" -b --body --value ", Takes::Password},
    {u" curl ", u" -b --oauth2-bearer --pass ", Takes::Password},
    {u" curl ", u" -u -U --user --proxy-user ", Takes::UserAndPassword},
    {u" http https xh ", u" -a --auth ", Takes::UserAndPassword},
};
// With one of these words, a command reads a secret from its input.
constexpr QStringView readsSecret = u" --password-stdin --with-token --passphrase-fd chpasswd secret ";
// After one of these, a quoted NAME=VALUE is a variable. Elsewhere it could be a script.
constexpr QStringView takesVariable = u" -e --env --build-arg --set --from-literal export env set ";
constexpr QStringView curlFlags = u"sSfLkvigGIjnN46";
constexpr int deepestScript = 3;

bool isListed(QStringView list, QStringView word)
{
    for (qsizetype at = 0; !word.isEmpty() && (at = list.indexOf(word, at + 1)) > 0;) {
        if (list[at - 1] == u' ' && list.mid(at + word.size()).startsWith(u' '))
            return !word.contains(u' ');
    }
    return false;
}

bool isPartOfName(QChar c)
{
    return c.isLetterOrNumber() || c == u'_' || c == u'-';
}

bool namesSecret(QStringView name)
{
    return std::ranges::all_of(name, [](QChar c) { return isPartOfName(c) || c == u'.'; }) &&
           isSecretName(name.toUtf8().toStdString());
}

QSet<QStringView> wordsThatLeadToSecrets()
{
    QList<QStringView> words = readsSecret.split(u' ') << u"identified" << u"IDENTIFIED";
    for (const SecretOptions &row : secretOptions)
        words << row.programs.split(u' ');
    return {words.begin(), words.end()};
}

// Most texts have no word that could lead to a secret, and are not parsed.
bool mayHoldSecretWords(QString text)
{
    static const QSet<QStringView> leads = wordsThatLeadToSecrets();
    text.removeIf([](QChar c) { return c == u'\'' || c == u'"' || c == u'\\'; });
    for (const QChar *start = text.cbegin(); start != text.cend();) {
        const QChar *const end = std::find_if_not(start, text.cend(), isPartOfName);
        const QStringView word(start, end);
        if (word.size() > 1 && (leads.contains(word) || namesSecret(word)))
            return true;
        start = end == start ? end + 1 : end;
    }
    return false;
}

// The place in `source` of each character of `text`, as far as only quoting lies between them.
QList<qsizetype> placesIn(QStringView source, QStringView text)
{
    QList<qsizetype> places;
    for (qsizetype at = 0; at < source.size() && places.size() < text.size(); ++at) {
        if (source[at] == text[places.size()])
            places << at;
        else if (!QStringView(u"'\"\\$\n\t").contains(source[at]))
            break;
    }
    return places;
}

class WordSearch {
public:
    WordSearch(const QString &text, shell::Budget &budget, int depth) : m_text(text), m_budget(budget), m_depth(depth)
    {
    }

    QList<SecretSpan> run()
    {
        const shell::Script script = shell::parse(m_text, m_budget);
        for (const shell::Command &command : *script.commands)
            search(command);
        std::ranges::sort(m_spans, {}, &SecretSpan::start);
        QList<SecretSpan> merged;
        for (const SecretSpan &span : std::as_const(m_spans)) {
            if (merged.isEmpty() || merged.last().end < span.start)
                merged << span;
            else
                merged.last().end = std::max(merged.last().end, span.end);
        }
        return merged;
    }

private:
    void search(const shell::Command &command)
    {
        for (const shell::Assignment &assignment : command.assignments) {
            for (const shell::Word &value : assignment.values)
                namesSecret(assignment.name) ? hide(value) : searchInside(value);
        }
        QList<const SecretOptions *> rows;
        bool takesInput = false;
        for (qsizetype index = 0; index < command.words.size(); ++index) {
            const QString text = command.words[index].text();
            searchNamed(command.words[index], index > 0 ? command.words[index - 1].text() : QString());
            searchInside(command.words[index]);
            // sshpass has one password. A later -p is that of the program which it starts.
            rows.removeIf([&](const SecretOptions *row) {
                return searchOption(*row, command.words, index) && row->programs.startsWith(u" sshpass");
            });
            // A program may stand anywhere, as after sudo or docker exec.
            for (const SecretOptions &row : secretOptions) {
                if (isListed(row.programs, text.section(u'/', -1)) && !rows.contains(&row))
                    rows << &row;
            }
            const QString next = command.words.value(index + 1).text();
            takesInput =
                takesInput || (text == u"secret" ? isListed(u" set put create ", next) : isListed(readsSecret, text));
        }
        searchInput(command, takesInput);
    }

    void searchInput(const shell::Command &command, bool isSecret)
    {
        for (const shell::Redirect &redirect : command.redirects) {
            if (redirect.kind == shell::Redirect::Kind::Document || redirect.kind == shell::Redirect::Kind::String)
                isSecret ? hide(redirect.target) : searchInside(redirect.target);
        }
        if (!isSecret || !command.pipedFrom || !isListed(u" echo printf ", command.pipedFrom->words.value(0).text()))
            return;
        for (const shell::Word &word : command.pipedFrom->words.mid(1)) {
            if (!isListed(u" -n -e %s %s\\n ", word.text()))
                hide(word);
        }
    }

    // NAME=VALUE, --name VALUE and a header.
    void searchNamed(const shell::Word &word, const QString &previous)
    {
        const QString text = word.text();
        if (previous.startsWith("--") && namesSecret(previous) && !text.startsWith(u'-') &&
            !isListed(readsSecret, previous))
            hide(word);
        const qsizetype equals = text.indexOf(u'=');
        if (equals > 0 && namesSecret(text.first(equals))) {
            const shell::Piece &first = word.pieces.first();
            if ((first.kind == shell::Piece::Kind::Bare && first.text.size() > equals) || text.startsWith("--") ||
                isListed(takesVariable, previous))
                hide(word, equals + 1);
        }
        const qsizetype name = text.startsWith("--header=") ? 9 : text.startsWith("-H") ? 2 : 0;
        const qsizetype colon = text.indexOf(u':');
        if (colon < name || (name == 0 && !isListed(u" -H -sH --header --proxy-header ", previous)) ||
            !namesSecret(text.sliced(name, colon - name)))
            return;
        qsizetype value = colon + 1;
        while (text.mid(value, 1) == u" ")
            ++value;
        const qsizetype blank = text.trimmed().indexOf(u' ', value);
        const bool hasScheme = blank > 0 && text.first(colon).endsWith("authorization", Qt::CaseInsensitive);
        hide(word, hasScheme ? blank + 1 : value);
    }

    bool searchOption(const SecretOptions &row, const QList<shell::Word> &words, qsizetype index)
    {
        const QString text = words[index].text();
        qsizetype value = text.size();
        if (!isListed(row.options, text)) {
            qsizetype letter = 1;
            while (row.programs == u" curl " && letter < text.size() && curlFlags.contains(text[letter]))
                ++letter;
            const bool isLong = text.startsWith("--");
            if (!text.startsWith(u'-') || row.programs == u" openssl " ||
                !isListed(row.options, isLong ? text.section(u'=', 0, 0) : u'-' + text.mid(letter, 1)))
                return false;
            value = isLong ? text.indexOf(u'=') + 1 : letter + 1;
        }
        const bool isAttached = value < text.size();
        if (!isAttached && (row.takes == Takes::AttachedPassword || index + 1 == words.size()))
            return false;
        const shell::Word &word = words[isAttached ? index : index + 1];
        value = isAttached ? value : 0;
        const qsizetype colon = word.text().indexOf(u':', value);
        if (row.takes != Takes::UserAndPassword)
            hide(word, value);
        else if (colon >= 0) // With an empty password, the user's name is the key.
            colon + 1 == word.text().size() ? hide(word, value, colon) : hide(word, colon + 1);
        return true;
    }

    void searchInside(const shell::Word &word)
    {
        const QString text = word.text();
        if (word.isBare() || m_depth == deepestScript || !m_budget.spend(text.size()) ||
            std::ranges::none_of(text, [](QChar c) { return c.isSpace() || c == u'='; }) || !mayHoldSecretWords(text))
            return;
        searchSql(word, text);
        for (const SecretSpan &span : WordSearch(text, m_budget, m_depth + 1).run())
            hide(word, span.start, span.end);
    }

    void searchSql(const shell::Word &word, const QString &text)
    {
        const auto holds = [&](const char *keyword) { return text.contains(keyword, Qt::CaseInsensitive); };
        if (!holds("create ") && !holds("alter ") && !holds("grant "))
            return;
        for (const QStringView keyword : {u" password '", u"identified by '", u"_password by '"}) {
            for (qsizetype at = 0; (at = text.indexOf(keyword, at, Qt::CaseInsensitive)) >= 0;) {
                at += keyword.size();
                qsizetype end = text.indexOf(u'\'', at);
                while (end >= 0 && text.mid(end, 2) == u"''")
                    end = text.indexOf(u'\'', end + 2);
                if (end > at && !text.sliced(at, end - at).contains(u'\n'))
                    hide(word, at, end);
            }
        }
    }

    // Hides the literal stretches between these places in the word's text.
    void hide(const shell::Word &word, qsizetype from = 0, qsizetype to = std::numeric_limits<qsizetype>::max())
    {
        const QString text = word.text();
        const QStringView source = QStringView(m_text).mid(word.start, word.end - word.start);
        if (!m_budget.spend(source.size()))
            return;
        const QList<qsizetype> places = placesIn(source, text);
        qsizetype at = 0;
        for (auto piece = word.pieces.begin(); piece != word.pieces.end(); ++piece) {
            const qsizetype start = std::max(at, from);
            for (; piece != word.pieces.end() && piece->isLiteral(); ++piece)
                at += piece->text.size();
            const qsizetype end = std::min({at, to, text.size() - (text.endsWith(u'\n') ? 1 : 0)});
            const QString value = text.mid(start, std::max<qsizetype>(end - start, 0));
            if (word.isLiteral() ? !value.isEmpty() : std::ranges::any_of(value, isPartOfName))
                addSpan(word, places.mid(start, end - start), value);
            if (piece == word.pieces.end())
                break;
            at += piece->text.size();
        }
    }

    void addSpan(const shell::Word &word, const QList<qsizetype> &places, const QString &value)
    {
        const QStringView source = QStringView(m_text).mid(word.start, word.end - word.start);
        if (places.size() == value.size()) {
            SecretSpan span{word.start + places.first(), word.start + places.last() + 1, value, {}};
            for (const QChar quote : {u'\'', u'"'}) {
                const QStringView written = QStringView(m_text).sliced(span.start, span.end - span.start);
                if ((written.count(quote) - value.count(quote)) % 2 != 0)
                    span.quotes += quote;
            }
            m_spans << span;
        } else if (const qsizetype at = source.indexOf(value); at >= 0) {
            m_spans << SecretSpan{word.start + at, word.start + at + value.size(), value, {}};
        } else if (const qsizetype escapes = source.indexOf(u"$'"); escapes >= 0 && !source.contains(u'`')) {
            const bool isOnlyText = word.isLiteral() && !source.contains(u"$(") && !value.contains(u' ');
            if (isOnlyText)
                m_spans << SecretSpan{word.start + std::min(escapes, places.value(0, escapes)), word.end, value, {}};
        }
    }

    const QString &m_text;
    shell::Budget &m_budget;
    int m_depth;
    QList<SecretSpan> m_spans;
};

} // namespace

QList<SecretSpan> secretWordsIn(const QString &text)
{
    const bool isOneWord = std::ranges::none_of(text, [](QChar c) { return c.isSpace() || c == u'='; });
    if (isOneWord || !mayHoldSecretWords(text))
        return {};
    shell::Budget budget(text.size());
    return WordSearch(text, budget, 0).run();
}

} // namespace cordon
