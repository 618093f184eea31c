#include "core/network/http_reader.h"
#include "core/network/sockets.h"
#include "tests/lab/lab.h"
#include "tests/support/suite.h"

namespace cordon::test {

class HttpReaderTest : public QObject {
    Q_OBJECT

    /// Sends `message` in pieces of `step` bytes, and describes what a reader made of it and what it left unread.
    static QByteArray outcomeOf(const QByteArray &message, qsizetype step)
    {
        const Workers workers;
        auto [near, far] = socketPair();
        Stream sender(std::move(near), workers);
        Stream stream(std::move(far), workers);
        HttpReader reader(message.startsWith("HTTP") ? HttpReader::Kind::Response : HttpReader::Kind::Request);
        QByteArray left;
        for (qsizetype at = 0; at < message.size(); at += step) {
            sender.send(message.mid(at, step), patience());
            while (stream.receiveNow()) {
                if (reader.state() < HttpReader::State::Complete)
                    reader.advance(stream);
                else
                    left.append(stream.consume(stream.unread().size()));
            }
        }
        if (reader.state() != HttpReader::State::Complete)
            return reader.hasFailed() ? "failed" : "unfinished";
        return reader.head().values("a").join(',') + '|' + reader.takeBody() + '|' + left;
    }

private slots:
    void readsTheSameInPiecesOfAnySize_data()
    {
        QTest::addColumn<QByteArray>("message");
        QTest::addColumn<QByteArray>("outcome");
        const auto row = [](const char *name, const QByteArray &message, const QByteArray &outcome) {
            QTest::newRow(name) << message << outcome;
        };
        const QByteArray chunked = "PUT / HTTP/1.1\r\nTransfer-Encoding: chunked\r\n\r\n";
        row("no fields", "GET / HTTP/1.1\r\n\r\nnext", "||next");
        row("length", "PUT / HTTP/1.1\r\nA:  b \r\nContent-Length: 3\r\n\r\nx\nynext", "b|x\ny|next");
        row("folded field", "GET / HTTP/1.1\r\nA: b\r\n c\r\n\r\n", "b c||");
        row("bare line feeds", "GET / HTTP/1.1\nA: b\n\nnext", "b||next");
        row("empty line first", "\r\nGET / HTTP/1.1\r\nA: b\r\n\r\n", "b||");
        row("status without a reason", "HTTP/1.1 200\r\nA: b\r\nContent-Length: 1\r\n\r\nxnext", "b||next");
        row("status without a body", "HTTP/1.1 304 Same\r\nContent-Length: 9\r\n\r\nnext", "||next");
        row("response without a length", "HTTP/1.1 200 OK\r\n\r\nbody", "unfinished");
        row("chunks", chunked + "2;x=y\r\na\n\r\nA\r\n0123456789\r\n0\r\n\r\nnext", "|a\n0123456789|next");
        row("no chunks", chunked + "0\r\n\r\nnext", "||next");
        row("trailers", chunked + "1\r\nx\r\n0\r\nA: b\r\nC: d\r\n\r\nnext", "|x|next");
        row("bare line feed after a size", chunked + "1\nx\r\n0\r\n\r\n", "failed");
        row("bare line feed at the end", chunked + "0\r\n\n", "failed");
        row("chunk longer than its size", chunked + "1\r\nxy\r\n0\r\n\r\n", "failed");
        row("size out of range", chunked + "10000000000000000\r\n", "failed");
        row("endless extension", chunked + "1;" + QByteArray(HttpReader::maxHeadSize, 'x'), "failed");
        row("endless trailers", chunked + "0\r\n" + QByteArray("T: 12345678901\r\n").repeated(5000), "failed");
    }

    void readsTheSameInPiecesOfAnySize()
    {
        QFETCH(QByteArray, message);
        QFETCH(QByteArray, outcome);
        for (const qsizetype step : {1, 2, 3, 5, 7, 4096})
            QCOMPARE(outcomeOf(message, step), outcome);
    }
};

CORDON_TEST(HttpReaderTest)

} // namespace cordon::test

#include "http_reader_test.moc"
