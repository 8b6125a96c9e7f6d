package org.puzzlemill.formats.read.vocabulary;

import java.util.Comparator;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.puzzlemill.formats.read.notation.Excerpt;
import org.puzzlemill.formats.read.notation.Notations;
import org.puzzlemill.formats.read.notation.RunLists;
import org.puzzlemill.solver.core.Kind;
import org.puzzlemill.solver.puzzles.notation.GridFinder;
import org.puzzlemill.solver.puzzles.notation.Look;
import org.puzzlemill.solver.puzzles.notation.Text;
import org.puzzlemill.solver.puzzles.notation.Word;
import org.puzzlemill.solver.puzzles.sudoku.Alphabet;
import org.puzzlemill.solver.puzzles.sudoku.StatedRules;
import org.puzzlemill.solver.sudoku.Boxes;

/**
 * Tells what looks like a puzzle, so that a layout can find where records begin and end.
 *
 * @param isForeign whether the puzzles are known to be of a genre that is not supported
 * @param column the path that the user has given for the puzzle
 */
public record Probe(Notations notations, boolean isForeign, @Nullable String column) {
  public Look look(String text) {
    return isForeign && text.contains("\n") ? Look.PUZZLE : notations.look(text);
  }

  /** Like {@link #look}, but finds a puzzle inside prose too, and passes over dates and ids. */
  public Look lookInto(String text) {
    Look look = look(text);
    if (look != Look.OTHER) {
      return text.length() > 50
              || text.matches("[\\d._*x-]{14,}")
              || expectsBoards()
              || findWord(text).isPresent()
              || isReadable(text)
          ? look
          : Look.OTHER;
    }
    if (!isForeign && claimOfWords(text) instanceof Claim.Known known) {
      return new Probe(notations.as(known.genre()), false, column).lookInto(text);
    }
    return text.length() < 16
        ? look
        : findPuzzle(text)
            .map(grid -> look(grid) == Look.FULL_GRID ? Look.FULL_GRID : Look.PUZZLE)
            .orElse(look);
  }

  /** The kind that a prompt names, where nothing else has named one. */
  public Claim claimOfWords(String text) {
    return notations.named() == null
            && Text.hasWords(text)
            && text.contains(" ")
            && findWord(text).isEmpty()
            && notations.candidates(text).stream()
                .noneMatch(each -> each.isSure() && !each.framing().isOfBoards())
        ? Claim.ofProse(text)
        : Claim.Silent.NONE;
  }

  /** The text itself if it can be read, or else the first grid among its words that can. */
  public Optional<String> findPuzzle(String text) {
    if (isReadable(text)) {
      return Optional.of(text);
    }
    Optional<RunLists> runs = RunLists.in(text);
    if (runs.isPresent() && notations.mayBe(Kind.NONOGRAM)) {
      return runs.map(RunLists::board);
    }
    Stream<String> grids = Excerpt.gridsIn(text, notations).stream().map(GridFinder.Found::text);
    return grids.filter(this::isReadable).max(Comparator.comparing(this::look));
  }

  public boolean isReadable(String text) {
    return notations.isReadable(text);
  }

  /** The first link or game id. */
  public Optional<Word> findWord(String text) {
    return notations.findWord(text);
  }

  public boolean isPuzzleName(String name) {
    return Names.PUZZLE.contains(Text.plain(name)) || name.equalsIgnoreCase(column);
  }

  /** Whether this is a step of the path that the user has given for the puzzle. */
  public boolean isChosen(String name) {
    return column != null && Stream.of(column.split("\\.", -1)).anyMatch(name::equalsIgnoreCase);
  }

  /** Whether the puzzles are known to be of a genre whose boards are any rectangles. */
  public boolean expectsBoards() {
    return isForeign || notations.framing("").isOfBoards();
  }

  /** The rows from one thick border to the next in a grid of this size. */
  public int bandRows(int size) {
    return box(size).or(() -> Boxes.usual(size)).map(Boxes::rows).orElse(1);
  }

  /** Whether the user has said that grids have this size. */
  public boolean isStatedSize(int size) {
    return box(size).isPresent();
  }

  private Optional<Boxes> box(int size) {
    return notations.options().find(StatedRules.BOX).filter(box -> box.size() == size);
  }

  /** The digits that the user has named; mostly none. */
  public String symbols() {
    return notations.options().find(Alphabet.SYMBOLS).orElse("");
  }
}
