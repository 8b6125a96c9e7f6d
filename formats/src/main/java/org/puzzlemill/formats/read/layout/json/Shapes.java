package org.puzzlemill.formats.read.layout.json;

import java.util.List;
import java.util.Optional;
import org.puzzlemill.formats.read.layout.text.LineLayout;
import org.puzzlemill.formats.read.notation.ListedClues;
import org.puzzlemill.formats.read.notation.Notations;
import org.puzzlemill.formats.read.notation.Values;
import org.puzzlemill.formats.read.vocabulary.Names;
import org.puzzlemill.formats.read.vocabulary.Probe;
import org.puzzlemill.solver.digits.CellLists;
import org.puzzlemill.solver.notation.Cells;
import org.puzzlemill.solver.notation.Look;
import org.puzzlemill.solver.notation.Text;
import org.puzzlemill.solver.notation.Value;

/** Tells a JSON value that is one puzzle or record from one that is a collection of them. */
record Shapes(Probe probe) {
  /** The first children show what the rest are. */
  private static final int SHOWN = 24;

  /** The most that anything in a value looks like a puzzle. */
  Look look(Node node) {
    if (isPuzzleOfRules(node) || listsClues(node)) {
      return Look.PUZZLE;
    }
    if (node.value() instanceof Value.Scalar scalar) {
      // A board of another genre, or a damaged one, still makes a record.
      return probe.isPuzzleName(node.key())
              && scalar.text().strip().contains("\n")
              && probe.look(scalar.text()) != Look.FULL_GRID
          ? Look.PUZZLE
          : probe.lookInto(scalar.text());
    }
    Optional<String> grid = grid(node);
    if (grid.isPresent()) {
      boolean isNamedBoard = probe.isPuzzleName(node.key()) && grid.get().contains("\n");
      Look look = probe.lookInto(grid.get());
      return look == Look.OTHER
          ? isNamedBoard ? Look.PUZZLE : look
          : isNamedBoard
                  || probe.isReadable(grid.get())
                  || grid.get().contains("\n")
                  || node.count() > 70
              ? look
              : Look.OTHER;
    }
    Look most = Look.OTHER;
    for (Node child : node.children()) {
      Look look = look(child);
      most = look.compareTo(most) > 0 ? look : most;
      if (most == Look.PUZZLE) {
        break;
      }
    }
    return most;
  }

  private boolean isPuzzleOfRules(Node node) {
    return node.isList()
        && node.count() > 0
        && (Notations.isPuzzleField(Text.plain(node.key())) || CellLists.areCages(node.value()));
  }

  static boolean listsClues(Node node) {
    return node.value() instanceof Value.Members record
        && node.count() <= SHOWN
        && ListedClues.areIn(record);
  }

  /** The text of a list that is the cells or the rows of one puzzle. */
  Optional<String> grid(Node node) {
    if (!(node.value() instanceof Value.Sequence list) || !node.isWhole()) {
      return Optional.empty();
    }
    if (Values.areCells(list)) {
      return Values.grid(list);
    }
    return Values.grid(list)
        .filter(
            text ->
                probe.expectsBoards()
                    ? text.indexOf(':') < 0
                    : areRows(text.lines().limit(2 * Cells.LONGEST_ROW).toList(), node));
  }

  /** Sixteen cells are a 4×4 puzzle if their digits allow it, and otherwise a row of a 16×16. */
  private boolean areRows(List<String> rows, Node node) {
    if (rows.stream().allMatch(row -> row.length() < 30 && row.replace(" ", "").length() < 12)) {
      return rows.size() <= Cells.LONGEST_ROW;
    }
    return rows.size() <= Cells.LONGEST_ROW
        && rows.stream().allMatch(row -> Cells.ofRow(row).size() <= Cells.LONGEST_ROW)
        && 2 * rows.stream().filter(row -> LineLayout.isPuzzle(row, probe)).count() <= node.count();
  }

  /** Whether a value is a list of puzzles or records, or an object of them by their ids. */
  boolean isCollection(Node node) {
    if (node.isList()) {
      return !isPuzzleOfRules(node)
          && grid(node).isEmpty()
          && !Values.areTurns(node.value())
          && look(node) != Look.OTHER;
    }
    if (!node.isObject()
        || node.children().isEmpty()
        || listsClues(node)
        || node.children().stream()
            .anyMatch(child -> listsClues(child) && Names.isAnswer(child.key()))) {
      return false;
    }
    List<Node> shown = shown(node);
    if (shown.stream()
        .anyMatch(
            child ->
                Names.isAnswer(child.key())
                    || probe.isChosen(child.key())
                    || isPuzzleOfRules(child)
                    || (probe.isPuzzleName(child.key()) && !child.isObject()))) {
      return false;
    }
    if (isPuzzle(shown.get(0).key())) {
      return true;
    }
    List<Node> holders =
        shown.stream().filter(child -> look(child) != Look.OTHER && !isCollection(child)).toList();
    long records = holders.stream().filter(Node::isObject).count();
    boolean areNumbered = shown.stream().allMatch(child -> child.key().matches("\\d+"));
    return (areNumbered && !holders.isEmpty())
        || (records > 0 && node.count() == 1 && !probe.isPuzzleName(shown.get(0).key()))
        || (records > 1
            && holders.stream().filter(child -> look(child) == Look.PUZZLE).count() != 1)
        || (node.count() > 2 && records == 0 && 2 * holders.size() > shown.size() + 1);
  }

  /** Whether a key is a puzzle, as in an object of solutions by their puzzles. */
  boolean isPuzzle(String key) {
    return key.length() >= 16 && probe.look(key) == Look.PUZZLE && probe.isReadable(key);
  }

  /** Whether a list is a table's row without names: a puzzle and other values. */
  boolean isRow(Node node) {
    return node.isList()
        && node.isWhole()
        && node.count() > 1
        && node.count() <= SHOWN
        && node.children().stream().noneMatch(child -> child.isObject() || isCollection(child))
        && node.children().stream().filter(child -> look(child) == Look.PUZZLE).count() == 1
        && grid(node).isEmpty();
  }

  static List<Node> shown(Node node) {
    return node.children().subList(0, Math.min(SHOWN, node.children().size()));
  }
}
