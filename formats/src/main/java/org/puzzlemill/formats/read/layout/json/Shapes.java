package org.puzzlemill.formats.read.layout.json;

import java.util.List;
import java.util.Optional;
import org.puzzlemill.formats.read.layout.text.LineLayout;
import org.puzzlemill.formats.read.notation.FPuzzles;
import org.puzzlemill.formats.read.notation.ListedClues;
import org.puzzlemill.formats.read.notation.Notations;
import org.puzzlemill.formats.read.notation.Values;
import org.puzzlemill.formats.read.vocabulary.Names;
import org.puzzlemill.formats.read.vocabulary.Probe;
import org.puzzlemill.solver.puzzles.digits.CellLists;
import org.puzzlemill.solver.puzzles.notation.Cells;
import org.puzzlemill.solver.puzzles.notation.Look;
import org.puzzlemill.solver.puzzles.notation.Text;
import org.puzzlemill.solver.puzzles.notation.Value;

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
      String text = scalar.text();
      boolean isNamedBoard = hasPuzzleName(node) && text.strip().contains("\n");
      return isNamedBoard && probe.look(text) != Look.FULL_GRID
          ? Look.PUZZLE
          : probe.lookInto(text);
    }
    Optional<String> grid = grid(node);
    if (grid.isPresent()) {
      Look look = probe.lookInto(grid.get());
      if (hasPuzzleName(node) && grid.get().contains("\n")) {
        return look == Look.OTHER ? Look.PUZZLE : look;
      }
      boolean counts = look == Look.OTHER || grid.get().contains("\n") || node.count() > 70;
      return counts || probe.isReadable(grid.get()) ? look : Look.OTHER;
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

  boolean holdsGrid(Node node) {
    return look(node) != Look.OTHER;
  }

  boolean holdsPuzzle(Node node) {
    return look(node) == Look.PUZZLE;
  }

  boolean hasPuzzleName(Node node) {
    return probe.isPuzzleName(node.key());
  }

  boolean isChosen(Node node) {
    return probe.isChosen(node.key());
  }

  private boolean isPuzzleOfRules(Node node) {
    return node.isList()
        && node.count() > 0
        && (Notations.isPuzzleField(Text.plain(node.key())) || CellLists.areCages(node.value()));
  }

  /** Whether an object's fields together are one puzzle. */
  static boolean listsClues(Node node) {
    return node.value() instanceof Value.Members record
        && ((node.count() <= SHOWN && ListedClues.areIn(record)) || FPuzzles.isIn(record));
  }

  /** The text of a list that is the cells or the rows of one puzzle. */
  Optional<String> grid(Node node) {
    if (!(node.value() instanceof Value.Sequence list) || !node.isWhole()) {
      return Optional.empty();
    }
    Optional<String> grid = Values.grid(list);
    return Values.areCells(list) ? grid : grid.filter(text -> areRows(text, node));
  }

  /** Sixteen cells are a 4×4 puzzle if their digits allow it, and otherwise a row of a 16×16. */
  private boolean areRows(String text, Node node) {
    if (probe.expectsBoards()) {
      return text.indexOf(':') < 0;
    }
    List<String> rows = text.lines().limit(2 * Cells.LONGEST_ROW).toList();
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
          && holdsGrid(node);
    }
    if (!node.isObject()
        || node.children().isEmpty()
        || listsClues(node)
        || node.hasChild(child -> listsClues(child) && Names.isAnswer(child.key()))) {
      return false;
    }
    List<Node> shown = node.children().subList(0, Math.min(SHOWN, node.children().size()));
    if (shown.stream().anyMatch(this::isFieldOfRecord)) {
      return false;
    }
    if (isPuzzle(shown.get(0).key())) {
      return true;
    }
    List<Node> holders =
        shown.stream().filter(child -> holdsGrid(child) && !isCollection(child)).toList();
    long records = holders.stream().filter(Node::isObject).count();
    boolean areNumbered = shown.stream().allMatch(child -> child.key().matches("\\d+"));
    return (areNumbered && !holders.isEmpty())
        || (records > 0 && node.count() == 1 && !hasPuzzleName(shown.get(0)))
        || (records > 1 && holders.stream().filter(this::holdsPuzzle).count() != 1)
        || (node.count() > 2 && records == 0 && 2 * holders.size() > shown.size() + 1);
  }

  private boolean isFieldOfRecord(Node node) {
    return Names.isAnswer(node.key())
        || isChosen(node)
        || isPuzzleOfRules(node)
        || (hasPuzzleName(node) && !node.isObject());
  }

  /**
   * Whether a value is a collection, or an object that has one below it and no puzzle of its own.
   */
  boolean holdsCollection(Node node) {
    return isCollection(node)
        || (node.isObject()
            && !listsClues(node)
            && !node.hasChild(this::isNamedPuzzle)
            && node.hasChild(this::holdsCollection));
  }

  private boolean isNamedPuzzle(Node node) {
    return !node.isObject() && hasPuzzleName(node) && !isCollection(node) && holdsPuzzle(node);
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
        && !node.hasChild(child -> child.isObject() || isCollection(child))
        && node.childrenWhere(this::holdsPuzzle).size() == 1
        && grid(node).isEmpty();
  }
}
