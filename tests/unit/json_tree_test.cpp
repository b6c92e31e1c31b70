#include "app/text/json_tree.h"
#include "support/basics.h"

#include <QJsonArray>
#include <QJsonObject>

#include <random>

using app::JsonTree;

namespace {

QJsonValue randomJson(std::mt19937 &random, int depth)
{
    const size_t kind = random() % (depth > 3 ? 2 : 4);
    if (kind < 2)
        return kind == 0 ? QJsonValue(static_cast<int>(random() % 100))
                         : QStringList{"", "a\"]}", "ü\n\\", ":"}.at(random() % 4);
    QJsonArray items;
    QJsonObject members;
    for (size_t left = depth == 1 && random() % 8 == 0 ? 1001 + random() % 1500 : random() % 4;
         left > 0; --left) {
        items.append(randomJson(random, left > 3 ? 4 : depth + 1));
        members.insert(QString("k\"%1").arg(left), items.last());
    }
    return kind == 2 ? QJsonValue(items) : members;
}

QJsonValue rebuilt(const JsonTree &tree, JsonTree::Node node)
{
    if (tree.kind(node) > JsonTree::Kind::Range)
        return tree.kind(node) == JsonTree::Kind::String ? QJsonValue(tree.value(node))
                                                         : tree.value(node).toInt();
    QJsonArray items;
    QJsonObject members;
    const std::function<void(JsonTree::Node)> addChildren = [&](JsonTree::Node holder) {
        for (int row = 0; row < tree.childCount(holder); ++row) {
            const JsonTree::Node child = tree.child(holder, row);
            if (tree.parent(child) != holder || tree.row(child) != row || row >= 1000)
                FAIL("A child is in the wrong place.");
            if (tree.kind(child) == JsonTree::Kind::Range) {
                addChildren(child);
            } else {
                items.append(rebuilt(tree, child));
                members.insert(tree.name(child), items.last());
            }
        }
    };
    addChildren(node);
    CHECK(tree.itemCount(node) == items.size());
    return tree.kind(node) == JsonTree::Kind::Array ? QJsonValue(items) : members;
}

} // namespace

TEST_CASE("a JSON tree holds every value of its text, with no node of over a thousand children")
{
    std::mt19937 random(GENERATE(range(0, 40)));
    const QJsonArray whole{randomJson(random, 1), randomJson(random, 1)};
    const JsonTree tree(toJson(whole));
    CHECK(rebuilt(tree, JsonTree::root) == whole);
    CHECK(parseJson(tree.value(JsonTree::root).toUtf8()) == whole);
}

TEST_CASE("a JSON tree lists code once, and not a sample's strings")
{
    const JsonTree tree(
        R"({"procedure":{"name":"main"},"pseudocode":"a;\nb;","again":{"code":"a;\nb;"},"value":"Usage:\n -h\n"})");
    REQUIRE(tree.listings().size() == 1);
    CHECK(tree.titleOf(tree.listings().first()) == "main: pseudocode");
}

TEST_CASE("a JSON tree finds each place in turn, as the text reads, and then starts over")
{
    const JsonTree tree(R"({"Schlüssel":1,"b":["x","schl\u00fcssel SCHLÜSSEL"]})");
    QList<std::pair<int, qsizetype>> found;
    for (JsonTree::Place place; found.size() < 4; found.append({place.node, place.offset}))
        place = tree.find("schlüssel", place).value_or(JsonTree::Place());
    CHECK(found == QList<std::pair<int, qsizetype>>{{1, -1}, {4, 0}, {4, 10}, {1, -1}});
    CHECK_FALSE(tree.find("u00fc", {}).has_value());
}
