package org.puzzlemill.solver.puzzles.catalog;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.core.Kind;
import org.puzzlemill.solver.core.Puzzle;
import org.puzzlemill.solver.core.Unpacker;
import org.puzzlemill.solver.engine.lattice.Turn;
import org.puzzlemill.solver.engine.stages.Rules;
import org.puzzlemill.solver.puzzles.board.Board;
import org.puzzlemill.solver.puzzles.board.BoardGenre;
import org.puzzlemill.solver.puzzles.digits.Diagonal;
import org.puzzlemill.solver.puzzles.digits.Gattai;
import org.puzzlemill.solver.puzzles.digits.Jigsaw;
import org.puzzlemill.solver.puzzles.digits.Kakuro;
import org.puzzlemill.solver.puzzles.digits.KenKen;
import org.puzzlemill.solver.puzzles.digits.Killer;
import org.puzzlemill.solver.puzzles.digits.Samurai;
import org.puzzlemill.solver.puzzles.digits.SudokuBoards;
import org.puzzlemill.solver.puzzles.digits.SudokuGenre;
import org.puzzlemill.solver.puzzles.division.Dominosa;
import org.puzzlemill.solver.puzzles.division.Shikaku;
import org.puzzlemill.solver.puzzles.genre.Genre;
import org.puzzlemill.solver.puzzles.latin.EasyAsAbc;
import org.puzzlemill.solver.puzzles.latin.Futoshiki;
import org.puzzlemill.solver.puzzles.latin.Skyscrapers;
import org.puzzlemill.solver.puzzles.latin.Str8ts;
import org.puzzlemill.solver.puzzles.lines.Hashi;
import org.puzzlemill.solver.puzzles.lines.Masyu;
import org.puzzlemill.solver.puzzles.lines.Numberlink;
import org.puzzlemill.solver.puzzles.lines.Slant;
import org.puzzlemill.solver.puzzles.lines.Slitherlink;
import org.puzzlemill.solver.puzzles.lines.Yajilin;
import org.puzzlemill.solver.puzzles.logic.CnfGenre;
import org.puzzlemill.solver.puzzles.logic.FormulaGenre;
import org.puzzlemill.solver.puzzles.notation.Text;
import org.puzzlemill.solver.puzzles.numbering.Hidato;
import org.puzzlemill.solver.puzzles.numbering.Ripple;
import org.puzzlemill.solver.puzzles.numbering.Suguru;
import org.puzzlemill.solver.puzzles.picture.Picture;
import org.puzzlemill.solver.puzzles.placement.Akari;
import org.puzzlemill.solver.puzzles.placement.Battleships;
import org.puzzlemill.solver.puzzles.placement.Magnets;
import org.puzzlemill.solver.puzzles.placement.Minesweeper;
import org.puzzlemill.solver.puzzles.placement.StarBattle;
import org.puzzlemill.solver.puzzles.placement.Tents;
import org.puzzlemill.solver.puzzles.shading.Binairo;
import org.puzzlemill.solver.puzzles.shading.Heyawake;
import org.puzzlemill.solver.puzzles.shading.Hitori;
import org.puzzlemill.solver.puzzles.shading.Kakurasu;
import org.puzzlemill.solver.puzzles.shading.Nonogram;
import org.puzzlemill.solver.puzzles.shading.Nurikabe;
import org.puzzlemill.solver.puzzles.variants.Variant;
import org.puzzlemill.solver.sudoku.Sudoku;

/** Every genre, and the only way from a {@link Kind} to its code. */
public final class Genres {
  /**
   * The start script sets it to false where there is no plugin, as looking for one opens every jar.
   */
  private static final String PLUGINS = "puzzlemill.plugins";

  /** Their order shows only in lists for people. */
  public static final List<Genre<?>> ALL =
      withPlugins(
          new SudokuGenre(),
          new Slitherlink(),
          new Numberlink(),
          new CnfGenre(),
          new FormulaGenre(),
          new Diagonal(),
          new Jigsaw(),
          new Killer(),
          new Variant(),
          new Samurai(),
          new KenKen(),
          new Kakuro(),
          new Nonogram(),
          new Akari(),
          new Hitori(),
          new Nurikabe(),
          new Heyawake(),
          new StarBattle(),
          new Shikaku(),
          new Hashi(),
          new Masyu(),
          new Yajilin(),
          new Skyscrapers(),
          new Futoshiki(),
          new EasyAsAbc(),
          new Str8ts(),
          new Ripple(),
          new Suguru(),
          new Hidato(),
          new Gattai(),
          new Binairo(),
          new Kakurasu(),
          new Dominosa(),
          new Tents(),
          new Battleships(),
          new Minesweeper(),
          new Magnets(),
          new Slant());

  public static final List<String> LABELS =
      ALL.stream().map(genre -> genre.kind().label()).toList();

  private static final Map<String, Genre<?>> BY_NAME = byName();

  /** What a grid of digits is where nothing speaks against it. */
  public static final Genre<?> USUAL = of(Kind.SUDOKU);

  private Genres() {}

  private static List<Genre<?>> withPlugins(Genre<?>... own) {
    List<Genre<?>> all = new ArrayList<>(List.of(own));
    if (!"false".equals(System.getProperty(PLUGINS))) {
      try {
        for (Genre<?> plugin : ServiceLoader.load(Genre.class, Genres.class.getClassLoader())) {
          all.add(plugin);
        }
      } catch (ServiceConfigurationError e) {
        throw new LinkageError(
            e.getMessage() + (e.getCause() == null ? "" : ": " + e.getCause()), e);
      }
    }
    return List.copyOf(all);
  }

  private static Map<String, Genre<?>> byName() {
    Map<String, Genre<?>> byName = new HashMap<>();
    for (Genre<?> genre : ALL) {
      for (String name : genre.names()) {
        Genre<?> other = byName.put(name, genre);
        if (other != null) {
          throw new LinkageError(
              "%s and %s are both called %s"
                  .formatted(genre.getClass().getName(), other.getClass().getName(), name));
        }
      }
    }
    return byName;
  }

  /** By a name that files use, in any spelling. */
  public static Optional<Genre<?>> named(String name) {
    return Optional.ofNullable(BY_NAME.get(Text.plain(name)));
  }

  /** By its kind's label. */
  public static Optional<Genre<?>> labelled(String label) {
    int index = LABELS.indexOf(label);
    return index < 0 ? Optional.empty() : Optional.of(ALL.get(index));
  }

  public static Genre<?> of(Kind kind) {
    return labelled(kind.label())
        .orElseThrow(() -> new BadInputException("there is no genre " + kind.label()));
  }

  /** Reads what {@link Puzzle#pack} wrote, in this release or an earlier one. */
  public static Puzzle unpack(Kind kind, Unpacker in, Runnable step) {
    Genre<?> genre = of(kind);
    return genre instanceof BoardGenre<?, ?> boards && !in.isNext(Board.PACKED)
        ? ReleasedBoards.unpack(boards, in)
        : genre.unpack(in, step);
  }

  public static Rules rulesOf(Puzzle puzzle) {
    return own(puzzle).rulesOf(puzzle);
  }

  public static Optional<Picture> pictureOf(Puzzle puzzle) {
    return own(puzzle).picture(puzzle);
  }

  public static Optional<String> pzprFileOf(Puzzle puzzle) {
    return own(puzzle).pzprFile(puzzle);
  }

  public static Puzzle turned(Puzzle puzzle, Turn turn) {
    return own(puzzle).turned(puzzle, turn);
  }

  /** The puzzle with its named clues; empty for a kind without a board. */
  public static Optional<Board> boardOf(Puzzle puzzle) {
    return Optional.ofNullable(
        puzzle instanceof Sudoku sudoku
            ? SudokuBoards.of(sudoku)
            : puzzle instanceof Board board ? board : null);
  }

  /** The genre of a kind's boards; empty for a kind without any. */
  public static Optional<BoardGenre<?, ?>> boardGenreOf(Kind kind) {
    return Optional.ofNullable(
        kind == Kind.SUDOKU
            ? SudokuBoards.GENRE
            : of(kind) instanceof BoardGenre<?, ?> boards ? boards : null);
  }

  /** The opposite of {@link #boardOf}. */
  public static Puzzle puzzleOf(Board board) {
    return board.kind() == Kind.SUDOKU ? SudokuBoards.toSudoku(board) : board;
  }

  @SuppressWarnings("unchecked") // A kind's puzzles are of its genre's class.
  private static Genre<Puzzle> own(Puzzle puzzle) {
    return (Genre<Puzzle>) of(puzzle.kind());
  }
}
