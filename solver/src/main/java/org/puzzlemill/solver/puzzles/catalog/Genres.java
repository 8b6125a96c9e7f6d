package org.puzzlemill.solver.puzzles.catalog;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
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
import org.puzzlemill.solver.puzzles.division.DoubleChoco;
import org.puzzlemill.solver.puzzles.division.Fillomino;
import org.puzzlemill.solver.puzzles.division.Galaxies;
import org.puzzlemill.solver.puzzles.division.Sashigane;
import org.puzzlemill.solver.puzzles.division.Shikaku;
import org.puzzlemill.solver.puzzles.genre.Genre;
import org.puzzlemill.solver.puzzles.latin.EasyAsAbc;
import org.puzzlemill.solver.puzzles.latin.Futoshiki;
import org.puzzlemill.solver.puzzles.latin.Skyscrapers;
import org.puzzlemill.solver.puzzles.latin.Str8ts;
import org.puzzlemill.solver.puzzles.lines.CastleWall;
import org.puzzlemill.solver.puzzles.lines.CountryRoad;
import org.puzzlemill.solver.puzzles.lines.Firefly;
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
import org.puzzlemill.solver.puzzles.placement.Shakashaka;
import org.puzzlemill.solver.puzzles.placement.StarBattle;
import org.puzzlemill.solver.puzzles.placement.Tents;
import org.puzzlemill.solver.puzzles.shading.Binairo;
import org.puzzlemill.solver.puzzles.shading.Cave;
import org.puzzlemill.solver.puzzles.shading.Creek;
import org.puzzlemill.solver.puzzles.shading.Heyawake;
import org.puzzlemill.solver.puzzles.shading.Hitori;
import org.puzzlemill.solver.puzzles.shading.Kakurasu;
import org.puzzlemill.solver.puzzles.shading.Kurodoko;
import org.puzzlemill.solver.puzzles.shading.Lits;
import org.puzzlemill.solver.puzzles.shading.Nonogram;
import org.puzzlemill.solver.puzzles.shading.Norinori;
import org.puzzlemill.solver.puzzles.shading.Nurikabe;
import org.puzzlemill.solver.puzzles.shading.Nurimaze;
import org.puzzlemill.solver.puzzles.shading.Nurimisaki;
import org.puzzlemill.solver.puzzles.shading.Shimaguni;
import org.puzzlemill.solver.puzzles.shading.Tapa;
import org.puzzlemill.solver.puzzles.variants.Variant;
import org.puzzlemill.solver.sudoku.Sudoku;

/** Every genre, and the only way from a {@link Kind} to its code. */
public final class Genres {
  /**
   * The start script sets it to false where there is no plugin, as looking for one opens every jar.
   */
  private static final String PLUGINS = "puzzlemill.plugins";

  private static final Map<String, Genre<?>> MADE = new ConcurrentHashMap<>();

  /** Empty until a name is looked up, as all genres must be made for it. */
  private static final Map<String, Genre<?>> BY_NAME = new HashMap<>();

  /** Their order shows only in lists for people. */
  public static final List<String> LABELS =
      Stream.concat(Kind.builtIn().stream().map(Kind::label), addPlugins().stream()).toList();

  /** What a grid of digits is where nothing speaks against it. */
  public static final Genre<?> USUAL = of(Kind.SUDOKU);

  /**
   * The genres that have options of their own, or can tell a text of theirs that does not name
   * them. No other is made before it is named, so that a start costs no more for there being many.
   */
  public static final List<Genre<?>> ALERT =
      Stream.concat(
              Stream.of(
                  "sudoku slitherlink numberlink cnf formula diagonal jigsaw killer variant samurai kenken starbattle battleships"
                      .split(" ", -1)),
              LABELS.stream().skip(Kind.builtIn().size()))
          .<Genre<?>>map(Genres::made)
          .toList();

  static {
    if (LABELS.size() > Kind.builtIn().size()) {
      // A plugin whose name is taken is refused at once.
      byName();
    }
  }

  private Genres() {}

  private static Genre<?> make(String label) {
    return switch (label) {
      case "sudoku" -> new SudokuGenre();
      case "slitherlink" -> new Slitherlink();
      case "numberlink" -> new Numberlink();
      case "cnf" -> new CnfGenre();
      case "formula" -> new FormulaGenre();
      case "diagonal" -> new Diagonal();
      case "jigsaw" -> new Jigsaw();
      case "killer" -> new Killer();
      case "variant" -> new Variant();
      case "samurai" -> new Samurai();
      case "kenken" -> new KenKen();
      case "kakuro" -> new Kakuro();
      case "nonogram" -> new Nonogram();
      case "akari" -> new Akari();
      case "hitori" -> new Hitori();
      case "nurikabe" -> new Nurikabe();
      case "heyawake" -> new Heyawake();
      case "starbattle" -> new StarBattle();
      case "shikaku" -> new Shikaku();
      case "hashi" -> new Hashi();
      case "masyu" -> new Masyu();
      case "yajilin" -> new Yajilin();
      case "skyscrapers" -> new Skyscrapers();
      case "futoshiki" -> new Futoshiki();
      case "easyasabc" -> new EasyAsAbc();
      case "str8ts" -> new Str8ts();
      case "ripple" -> new Ripple();
      case "suguru" -> new Suguru();
      case "hidato" -> new Hidato();
      case "gattai" -> new Gattai();
      case "binairo" -> new Binairo();
      case "kakurasu" -> new Kakurasu();
      case "dominosa" -> new Dominosa();
      case "tents" -> new Tents();
      case "battleships" -> new Battleships();
      case "minesweeper" -> new Minesweeper();
      case "magnets" -> new Magnets();
      case "slant" -> new Slant();
      case "lits" -> new Lits();
      case "norinori" -> new Norinori();
      case "nurimisaki" -> new Nurimisaki();
      case "kurodoko" -> new Kurodoko();
      case "tapa" -> new Tapa();
      case "cave" -> new Cave();
      case "shimaguni" -> new Shimaguni();
      case "creek" -> new Creek();
      case "nurimaze" -> new Nurimaze();
      case "shakashaka" -> new Shakashaka();
      case "fillomino" -> new Fillomino();
      case "galaxies" -> new Galaxies();
      case "sashigane" -> new Sashigane();
      case "dbchoco" -> new DoubleChoco();
      case "country" -> new CountryRoad();
      case "castlewall" -> new CastleWall();
      case "firefly" -> new Firefly();
      default -> throw new BadInputException("there is no genre " + label);
    };
  }

  private static Genre<?> made(String label) {
    Genre<?> genre = MADE.get(label);
    return genre != null ? genre : makeOnce(label);
  }

  /** One thread at a time initialises the genres' classes, which share many others. */
  private static synchronized Genre<?> makeOnce(String label) {
    return MADE.computeIfAbsent(label, Genres::make);
  }

  /** Returns their labels. */
  private static List<String> addPlugins() {
    List<String> labels = new ArrayList<>();
    if (!"false".equals(System.getProperty(PLUGINS))) {
      try {
        for (Genre<?> plugin : ServiceLoader.load(Genre.class, Genres.class.getClassLoader())) {
          String label = plugin.kind().label();
          Genre<?> other =
              Kind.builtIn().contains(plugin.kind()) ? make(label) : MADE.put(label, plugin);
          if (other != null) {
            throw clash(plugin, other, label);
          }
          labels.add(label);
        }
      } catch (ServiceConfigurationError e) {
        throw new LinkageError(
            e.getMessage() + (e.getCause() == null ? "" : ": " + e.getCause()), e);
      }
    }
    return labels;
  }

  public static List<Genre<?>> all() {
    return LABELS.stream().<Genre<?>>map(Genres::made).toList();
  }

  /** By a name that files use, in any spelling. */
  public static Optional<Genre<?>> named(String name) {
    return labelled(name).or(() -> Optional.ofNullable(byName().get(Text.plain(name))));
  }

  private static synchronized Map<String, Genre<?>> byName() {
    if (BY_NAME.isEmpty()) {
      for (Genre<?> genre : all()) {
        for (String name : genre.names()) {
          Genre<?> other = BY_NAME.put(name, genre);
          if (other != null) {
            throw clash(genre, other, name);
          }
        }
      }
    }
    return BY_NAME;
  }

  private static LinkageError clash(Genre<?> one, Genre<?> other, String name) {
    return new LinkageError(
        "%s and %s are both called %s"
            .formatted(one.getClass().getName(), other.getClass().getName(), name));
  }

  /** By its kind's label. */
  public static Optional<Genre<?>> labelled(String label) {
    return LABELS.contains(label) ? Optional.of(made(label)) : Optional.empty();
  }

  public static Genre<?> of(Kind kind) {
    return made(kind.label());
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
