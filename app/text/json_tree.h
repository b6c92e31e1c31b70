#pragma once

#include <QByteArray>
#include <QList>
#include <QString>

#include <optional>
#include <vector>

namespace app {

/// An index of a JSON text, in which any value can be reached at once. It keeps the text as it was
/// written, and has no limit on its depth. Making one takes time in proportion to the text.
class JsonTree
{
public:
    /// Values are numbered in the order in which they were written. Ranges come after them all.
    using Node = int;
    static constexpr Node root = 0;
    /// A *range* stands for some of the items of a long array or object, so that no node has more
    /// children than a view can list quickly.
    enum class Kind : quint8 { Object, Array, Range, String, Literal };

    /// A place in a node's value. The offset is -1 for a place in its key.
    struct Place
    {
        Node node = root;
        qsizetype offset = -2;
    };

    /// The text must be valid JSON.
    explicit JsonTree(QByteArray json);

    Kind kind(Node node) const { return m_nodes[node].kind; }
    Node parent(Node node) const { return m_nodes[node].parent; }
    int row(Node node) const { return m_nodes[node].row; }
    int childCount(Node node) const { return m_nodes[node].childCount; }
    Node child(Node node, int row) const { return m_children[m_nodes[node].firstChild + row]; }
    /// Counts the values in an object, an array or a range.
    int itemCount(Node node) const;

    /// Returns a member's key, an element's number, or a range's first and last numbers.
    QString name(Node node) const;
    /// Returns a string's text, or any other value's JSON.
    QString value(Node node) const;
    /// Like `value`, but it reads only about so many bytes.
    QString startOfValue(Node node, qsizetype bytes) const;

    /// Lists the strings that are code or a long text, and so are best read by themselves. Equal
    /// ones are listed once.
    const QList<Node> &listings() const { return m_listings; }
    /// Names a listing by its key, and by the name or the address that stands beside it.
    QString titleOf(Node listing) const;

    /// Finds the next place after `after` that has this text, whatever its capitals, and goes on
    /// from the start if need be. It reads all the JSON if there is none.
    std::optional<Place> find(const QString &text, Place after) const;

private:
    struct Span
    {
        quint32 start = 0;
        quint32 size = 0;
    };
    struct Entry
    {
        Span key;
        Span value;
        Node parent = root;
        int row = 0;
        int firstChild = 0;
        int childCount = 0;
        Kind kind = Kind::Literal;
    };

    void readValues();
    void linkChildren();
    void addRanges(Node node);
    void findListings();
    QByteArrayView bytesOf(Span span) const
    {
        return QByteArrayView(m_json).sliced(span.start, span.size);
    }
    int numberOf(Node node) const;

    QByteArray m_json;
    std::vector<Entry> m_nodes;
    int m_valueCount = 0;
    std::vector<Node> m_children;
    QList<Node> m_listings;
};

} // namespace app
