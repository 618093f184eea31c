#include "core/home/credential_scanner.h"

#include <QHash>
#include <QXmlStreamReader>
#include <QXmlStreamWriter>

namespace cordon {
namespace {

// Maven ties a server to a repository by its id, and NuGet a source's credentials by the source's name.
QHash<QString, QByteArray> addressesByName(const QByteArray &text)
{
    QHash<QString, QByteArray> addresses;
    QList<std::pair<QString, QString>> open{{}}; // The id and the address of each open element.
    QXmlStreamReader reader(text);
    reader.setNamespaceProcessing(false);
    while (!reader.atEnd()) {
        reader.readNext();
        if (reader.isStartElement() && (reader.qualifiedName() == u"id" || reader.qualifiedName() == u"url")) {
            QString &field = reader.qualifiedName() == u"id" ? open.last().first : open.last().second;
            field = reader.readElementText(QXmlStreamReader::SkipChildElements).trimmed();
        } else if (reader.isStartElement()) {
            const QXmlStreamAttributes attributes = reader.attributes();
            open.append({attributes.value("key").toString(), attributes.value("value").toString()});
        } else if (reader.isEndElement()) {
            const auto [name, value] = open.takeLast();
            if (const QByteArray address = addressIn(value.toUtf8()); !address.isEmpty())
                addresses.insert(name, address);
        }
    }
    return addresses;
}

} // namespace

Result<QByteArray> stripXml(const QByteArray &text, CredentialScanner &scanner)
{
    const QHash<QString, QByteArray> addresses = addressesByName(text);
    QByteArray copy;
    QXmlStreamReader reader(text);
    reader.setNamespaceProcessing(false);
    QXmlStreamWriter writer(&copy);
    QStringList open;
    QString server;
    QString content;
    const auto writeContent = [&] {
        const QByteArray name = open.value(open.size() - 1).toUtf8();
        const QByteArray value = content.trimmed().toUtf8();
        if (name == "id")
            server = content.trimmed();
        const QByteArray url = addresses.value(server);
        const bool isHeader = name == "value" && open.contains("httpHeaders");
        if (!value.isEmpty())
            content = QString::fromUtf8(isHeader ? scanner.replace("httpHeaders", url, value)
                                                 : scanner.strip(name, url, value));
        if (!content.isEmpty())
            writer.writeCharacters(std::exchange(content, {}));
    };
    while (!reader.atEnd()) {
        reader.readNext();
        if (reader.isCharacters()) {
            content += reader.text();
        } else if (reader.isEndElement()) {
            writeContent();
            writer.writeEndElement();
            open.removeLast();
        } else if (reader.isStartElement()) {
            writeContent();
            const QXmlStreamAttributes attributes = reader.attributes();
            const QByteArray key = attributes.value("key").toUtf8();
            const QString parent = open.value(open.size() - 1);
            open << reader.qualifiedName().toString();
            writer.writeStartElement(open.last());
            for (const QXmlStreamAttribute &attribute : attributes) {
                const QByteArray name = attribute.qualifiedName().toUtf8();
                QByteArray value = attribute.value().toUtf8();
                if (name == "value" && parent == u"apikeys")
                    value = scanner.replace("apikey", addressIn(key), value);
                else if (name == "key" || parent == u"packageSources")
                    value = scanner.search(value);
                else
                    value = scanner.strip(name == "value" ? key : name,
                                          addresses.value(QString(parent).replace("_x0020_", " ")), value);
                writer.writeAttribute(QString::fromUtf8(name), QString::fromUtf8(value));
            }
        }
    }
    if (reader.hasError())
        return Error{
            msg("Home", "Its XML is broken in line %1: %2").arg(reader.lineNumber()).arg(reader.errorString())};
    return copy + '\n';
}

} // namespace cordon
