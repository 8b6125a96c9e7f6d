package org.puzzlemill.formats.read.layout.json;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.puzzlemill.formats.read.layout.Item;
import org.puzzlemill.formats.read.layout.TextItems;
import org.puzzlemill.formats.read.layout.UnnamedRecord;
import org.puzzlemill.formats.read.notation.Values;
import org.puzzlemill.formats.read.vocabulary.Names;
import org.puzzlemill.solver.batch.corpus.Original;
import org.puzzlemill.solver.puzzles.digits.CellLists;
import org.puzzlemill.solver.puzzles.notation.Look;
import org.puzzlemill.solver.puzzles.notation.Text;
import org.puzzlemill.solver.puzzles.notation.Value;

/** Finds the records in a JSON value: in lists, by their ids, in columns, or at any depth below. */
final class Unfolding {
  private static final Value.Members NOTHING = new Value.Members(List.of(), List.of());
  private static final byte[] NO_HEAD = {};

  private final TextItems items;

  /** Null for JSON Lines, whose values are held whole. */
  private final @Nullable SpooledJson document;

  /** The fields of the last record. An object with the same is one too, without a closer look. */
  private List<String> knownNames = List.of();

  private boolean isLastRecordUnknown;
  private boolean hasMissedLastRecord;
  private Value.Members around = NOTHING;

  Unfolding(TextItems items, @Nullable SpooledJson document) {
    this.items = items;
    this.document = document;
  }

  void forgetLastRecord() {
    knownNames = List.of();
    isLastRecordUnknown = true;
    hasMissedLastRecord = false;
  }

  /**
   * Whether the first object since then was no record, which its fields alone might have made it.
   */
  boolean hasMissedLastRecord() {
    return hasMissedLastRecord;
  }

  private Shapes shapes() {
    return new Shapes(items.probe());
  }

  /**
   * A value that stands where a record may. {@code original} is its line, if it has one to itself.
   */
  void add(Node node, @Nullable Original original) throws IOException {
    if (node.value() instanceof Value.Members object) {
      if (object.names().equals(knownNames) && node.isWhole()) {
        addRecord(node, original);
      } else {
        boolean isFirst = isLastRecordUnknown;
        isLastRecordUnknown = false;
        addObject(node, original);
        hasMissedLastRecord |= isFirst && !object.names().equals(knownNames);
      }
    } else if (node.isList()) {
      addList(node, original);
    } else {
      addAlone(node, Values.text(node.value()), original);
    }
  }

  private void addList(Node list, @Nullable Original original) throws IOException {
    Optional<String> grid = shapes().grid(list);
    if (CellLists.areCages(list.value())) {
      addAsField("cages", list, original);
    } else if (grid.isPresent()) {
      addAlone(list, grid.get(), original);
    } else if (Values.areTurns(list.value())) {
      addAsField("messages", list, original);
    } else {
      addChildren(list);
    }
  }

  private void addAsField(String name, Node list, @Nullable Original original) throws IOException {
    items.add(
        new Item(list.line(), list.key(), row(List.of(name), List.of(whole(list))), original));
  }

  private void addChildren(Node collection) throws IOException {
    knownNames = List.of();
    SpooledJson.Cursor children = children(collection);
    for (Node child = children.next(); child != null; child = children.next()) {
      Original original = collection.isList() ? element(child) : null;
      if (child.isList() && shapes().isRow(child)) {
        List<String> names =
            IntStream.rangeClosed(1, child.children().size()).mapToObj(Integer::toString).toList();
        items.add(new Item(child.line(), child.key(), row(names, child.children()), original));
      } else {
        add(child, original);
      }
    }
    knownNames = List.of();
  }

  private void addAlone(Node node, String text, @Nullable Original original) {
    UnnamedRecord record =
        shapes().isPuzzle(node.key())
            ? new UnnamedRecord(node.line(), "", node.key(), Text.trim(text), "", original)
            : new UnnamedRecord(node.line(), node.key(), Text.trim(text), original);
    if (items.probe().lookInto(record.puzzle()) == Look.OTHER) {
      items.damaged(record, "no puzzle in " + Text.quote(record.puzzle()));
    } else {
      items.add(record);
    }
  }

  private void addRecord(Node node, @Nullable Original original) throws IOException {
    Node record = whole(node);
    knownNames = ((Value.Members) record.value()).names();
    String key =
        record.key().isEmpty() || items.probe().isPuzzleName(record.key()) ? "" : record.key();
    items.add(new Item(record.line(), key, record.value(), original));
  }

  private void addObject(Node object, @Nullable Original original) throws IOException {
    Value.Members outer = around;
    Shapes shapes = shapes();
    if (Shapes.listsClues(object)) {
      addRecord(object, original);
      return;
    }
    if (addSplitTable(object)) {
      return;
    }
    if (shapes.isCollection(object) || object.count() > object.children().size()) {
      addChildren(object);
      return;
    }
    // What the object says of its kind decides how its collections look.
    enter(outer, object.childrenWhere(Node::isScalar));
    List<Node> collections = object.childrenWhere(shapes()::holdsCollection);
    boolean hasMainCollection =
        collections.stream().anyMatch(child -> shapes.hasPuzzleName(child) || child.count() > 90);
    boolean hasOwnPuzzle =
        object.children().stream()
            .filter(child -> !child.isObject() && !collections.contains(child))
            .filter(child -> shapes.hasPuzzleName(child) || !hasMainCollection)
            .anyMatch(
                child -> shapes.holdsPuzzle(child) && !child.key().matches("(?i)example|sample"));
    Predicate<Node> isWanted =
        object.hasChild(shapes::isChosen)
            ? shapes::isChosen
            : child -> !Names.isAnswer(child.key());
    List<Node> puzzles = collections.stream().filter(isWanted).toList();
    if (hasOwnPuzzle || puzzles.isEmpty()) {
      enter(outer, List.of());
      addRecord(object, original);
      return;
    }
    List<Node> columns = columns(object, puzzles);
    enter(
        outer,
        object.childrenWhere(child -> !columns.contains(child) && !collections.contains(child)));
    if (!columns.isEmpty()) {
      addColumns(columns);
    }
    for (Node child : collections) {
      if (columns.isEmpty() && puzzles.contains(child)) {
        knownNames = List.of();
        add(child, null);
      } else if (!columns.contains(child)) {
        items.skip(child.line(), "(the field " + Text.quote(child.key()) + ")");
      }
    }
    enter(outer, List.of());
    knownNames = List.of();
  }

  private void enter(Value.Members outer, List<Node> fields) {
    around = Values.joined(outer, row(fields.stream().map(Node::key).toList(), fields));
    items.within(around);
  }

  /** The fields that are as long as the one with the puzzles; none if that stands alone. */
  private List<Node> columns(Node object, List<Node> collections) {
    Shapes shapes = shapes();
    List<Node> open = collections.stream().filter(shapes::holdsPuzzle).toList();
    List<Node> main =
        open.size() == 1 ? open : open.stream().filter(shapes::hasPuzzleName).toList();
    if (main.size() != 1
        || !shapes.isCollection(main.get(0))
        || main.get(0).hasChild(Node::isObject)) {
      return List.of();
    }
    Node puzzles = main.get(0);
    List<Node> columns =
        object.childrenWhere(
            child -> child.count() == puzzles.count() && child.isList() == puzzles.isList());
    return columns.size() > 1 && columns.containsAll(open) ? columns : List.of();
  }

  private void addColumns(List<Node> columns) throws IOException {
    List<String> names = columns.stream().map(Node::key).toList();
    List<SpooledJson.Cursor> cursors = new ArrayList<>();
    for (Node column : columns) {
      cursors.add(children(column));
    }
    for (long at = 0; at < columns.get(0).count(); at++) {
      List<Node> cells = new ArrayList<>();
      for (SpooledJson.Cursor cursor : cursors) {
        cells.add(whole(Objects.requireNonNull(cursor.next())));
      }
      Node first = cells.get(0);
      if (cells.stream().allMatch(cell -> cell.key().equals(first.key()))) {
        String key = first.key().matches("\\d*") ? "" : first.key();
        items.add(new Item(first.line(), key, row(names, cells), null));
      } else {
        items.damaged(
            new UnnamedRecord(first.line(), first.key(), "", null),
            "the columns do not list their rows in one order");
      }
    }
  }

  /** The form of pandas that has the columns' names once, and then the rows. */
  private boolean addSplitTable(Node object) throws IOException {
    Optional<Node> header =
        field(object, "columns")
            .filter(names -> names.isWhole() && names.children().stream().allMatch(Node::isScalar));
    Optional<Node> data =
        field(object, "data")
            .or(() -> field(object, "rows"))
            .filter(rows -> rows.children().stream().allMatch(Node::isList));
    if (header.isEmpty()
        || data.isEmpty()
        || shapes().grid(data.get()).filter(items.probe()::isReadable).isPresent()) {
      return false;
    }
    List<String> names =
        header.get().children().stream().map(name -> Values.text(name.value())).toList();
    SpooledJson.Cursor rows = children(data.get());
    for (Node row = rows.next(); row != null; row = rows.next()) {
      if (row.isList() && row.count() == names.size()) {
        items.add(new Item(row.line(), "", row(names, whole(row).children()), null));
      } else {
        items.damaged(
            new UnnamedRecord(row.line(), "", Values.text(row.value()), null),
            "the row has " + row.count() + " fields, where the table has " + names.size());
      }
    }
    return true;
  }

  private static Optional<Node> field(Node object, String name) {
    return object.children().stream()
        .filter(child -> child.key().equals(name) && child.isList() && child.count() > 0)
        .findFirst();
  }

  private static Value.Members row(List<String> names, List<Node> cells) {
    return new Value.Members(names, cells.stream().map(Node::value).toList());
  }

  private SpooledJson.Cursor children(Node node) throws IOException {
    return document == null ? SpooledJson.held(node) : document.children(node);
  }

  private Node whole(Node node) throws IOException {
    return document == null ? node : document.whole(node);
  }

  /** A value as it came, for a list of such. */
  @Nullable Original element(Node node) throws IOException {
    return document == null || !items.wantOriginals() || node.end() - node.start() > Text.MAX_LENGTH
        ? null
        : new Original(Original.Frame.JSON_LIST, NO_HEAD, document.text(node).readAllBytes());
  }
}
