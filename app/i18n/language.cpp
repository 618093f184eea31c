#include "app/i18n/language.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QPointer>
#include <QTranslator>

namespace cordon {
namespace {

struct Catalogues {
    QString code = "en";
    QPointer<QTranslator> own;
    QPointer<QTranslator> qt;
};

Catalogues &catalogues()
{
    static Catalogues installed;
    return installed;
}

void replaceCatalogue(QPointer<QTranslator> &translator, const QString &file)
{
    delete translator;
    translator = new QTranslator(QCoreApplication::instance());
    if (translator->load(file))
        QCoreApplication::installTranslator(translator);
}

} // namespace

const QList<Language> &languages()
{
    static const QList<Language> all{{"en", "English"}, {"es", "Español"}, {"ru", "Русский"}};
    return all;
}

bool isLanguage(const QString &code)
{
    return std::ranges::find(languages(), code, &Language::code) != languages().end();
}

QString systemLanguage()
{
    for (const QString &name : QStringList{qEnvironmentVariable(languageVariable)} + QLocale::system().uiLanguages()) {
        if (const QString code = QString(name).replace(u'_', u'-').replace(u'.', u'-').section(u'-', 0, 0);
            isLanguage(code))
            return code;
    }
    return "en";
}

void installMessages(const QString &code)
{
    catalogues().code = code;
    replaceCatalogue(catalogues().own, ":/translations/cordon_" + code + ".qm");
}

void installLanguage(const QString &code)
{
    const QString chosen = code.isEmpty() ? systemLanguage() : code;
    const QLocale plain(chosen);
    // The system's locale also knows the region, and with it the order of a date.
    QLocale::setDefault(QLocale::system().language() == plain.language() ? QLocale::system() : plain);
    replaceCatalogue(catalogues().qt, QLibraryInfo::path(QLibraryInfo::TranslationsPath) + "/qtbase_" + chosen + ".qm");
    installMessages(chosen);
}

QString installedLanguage()
{
    return catalogues().code;
}

} // namespace cordon
