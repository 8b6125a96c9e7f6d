package org.puzzlemill.formats.read.notation;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.core.Kind;
import org.puzzlemill.solver.engine.lattice.Direction;
import org.puzzlemill.solver.engine.lattice.Lattice;
import org.puzzlemill.solver.puzzles.notation.GameId;
import org.puzzlemill.solver.puzzles.notation.Text;

/** The games of Simon Tatham's whose ids are read by turning them into rows of cells. */
enum TathamGame {
  PATTERN(Kind.NONOGRAM, "") {
    @Override
    String rows(String body, Lattice cells) {
      List<String> lines = List.of(body.replace('.', ' ').split("/", -1));
      requireParts(lines, cells.width() + cells.height(), "lines of runs");
      return RunLists.board(
          lines.subList(cells.width(), lines.size()), lines.subList(0, cells.width()));
    }
  },
  LIGHTUP(Kind.AKARI, "([bsd]\\d+|r)*"),
  RECTANGLES(Kind.SHIKAKU, "(e[\\d.]+)?a?") {
    @Override
    String rows(String body, Lattice cells) {
      return headed(cells, grid(GameId.cells(body, NUMBER), cells));
    }
  },
  SINGLES(Kind.HITORI, "(d\\w)?") {
    @Override
    String rows(String body, Lattice cells) {
      return headed(
          cells,
          grid(
              body.chars()
                  .mapToObj(
                      c -> "" + (Character.digit(c, 36) + (Character.isUpperCase(c) ? 26 : 0)))
                  .toList(),
              cells));
    }
  },
  BRIDGES(Kind.HASHI, "([ied]\\d+|m2)*") {
    @Override
    String rows(String body, Lattice cells) {
      return headed(
          cells,
          grid(
              GameId.cells(body, CHARACTER).stream()
                  .map(
                      cell ->
                          cell.matches("[A-G]") ? "" + Character.digit(cell.charAt(0), 36) : cell)
                  .toList(),
              cells));
    }
  },
  PEARL(Kind.MASYU, "(d\\w)?n?"),
  /** The clues of the top, the bottom, the left and the right, and then any givens. */
  TOWERS(Kind.SKYSCRAPERS, "(d\\w)?", "(\\d*/){7,}\\d*(,\\w+)?") {
    @Override
    String rows(String body, Lattice cells) {
      String[] parts = body.split(",", 2);
      List<String> views = List.of(parts[0].split("/", -1));
      requireParts(views, 4 * cells.width(), "clues");
      String margins = grid(views, new Lattice(cells.width(), 4));
      return headed(
          cells,
          parts.length == 1 ? margins : margins + grid(GameId.cells(parts[1], NUMBER), cells));
    }
  },
  /** Each cell has its digit or a 0, and a letter for each neighbour that is less. */
  UNEQUAL(Kind.FUTOSHIKI, "(d\\w)?", "(\\d+[URDL]*,){4,}") {
    @Override
    String rows(String body, Lattice cells) {
      List<String> texts = GameId.cells(body, Pattern.compile("\\d++[URDL]*+|[^a-z,]"));
      StringBuilder rows =
          new StringBuilder(
              grid(texts.stream().map(text -> text.replaceAll("^0|[URDL]", "")).toList(), cells));
      for (int cell = 0; cell < texts.size(); cell++) {
        for (Direction way : Direction.ALL) {
          if (texts.get(cell).contains(way.name().substring(0, 1))) {
            int lesser = cells.step(cell, way, 1);
            if (lesser == Lattice.NONE) {
              throw new BadInputException(
                  "the sign at " + cells.name(cell) + " points off the board");
            }
            rows.append('\n').append(cells.name(cell)).append(" > ").append(cells.name(lesser));
          }
        }
      }
      return rows.toString().strip();
    }
  },
  /** A small letter ends with a 0, and a capital with a 1. */
  UNRULY(Kind.BINAIRO, "u?(d\\w)?") {
    @Override
    String rows(String body, Lattice cells) {
      return headed(
          cells,
          grid(
              afterGaps(
                  body, cells.points(), letter -> Character.isUpperCase(letter) ? "1" : "0", 'a'),
              cells));
    }

    @Override
    Map<String, String> fields(String parameters) {
      return Map.of("rule", parameters.startsWith("u") ? "distinct" : "repeats");
    }
  },
  /** Its size is its highest number. */
  DOMINOSA(Kind.DOMINOSA, "(d\\w)?a?") {
    @Override
    Lattice size(int width, int height) {
      return Lattice.ofBoard(width + 2, height + 1);
    }

    @Override
    String rows(String body, Lattice cells) {
      return headed(
          cells,
          grid(
              GameId.cells(body, Pattern.compile("\\[\\d++]|.")).stream()
                  .map(cell -> cell.replaceAll("[\\[\\]]", ""))
                  .toList(),
              cells));
    }
  },
  /** The trees, and then the numbers of the columns and the rows. */
  TENTS(Kind.TENTS, "(d\\w)?", "[a-z_]+(,\\d+){4,}") {
    @Override
    String rows(String body, Lattice cells) {
      List<String> parts = List.of(body.split(",", -1));
      requireParts(parts.subList(1, parts.size()), cells.width() + cells.height(), "numbers");
      return headed(
          cells,
          line(parts.subList(1, 1 + cells.width()))
              + line(parts.subList(1 + cells.width(), parts.size()))
              + grid(
                  afterGaps(parts.get(0).replace('_', '`'), cells.points(), letter -> "x", '`'),
                  cells));
    }
  },
  /**
   * The pluses of the columns and of the rows, their minuses, and which half of a domino each cell
   * is.
   */
  MAGNETS(Kind.MAGNETS, "(d\\w)?S?", "([\\w.]+,){4}[LRTB*]+") {
    @Override
    String rows(String body, Lattice cells) {
      List<String> parts = List.of(body.split(",", -1));
      requireParts(parts, 5, "parts");
      String halves = parts.get(4);
      List<String> dominoes = new ArrayList<>();
      for (int cell = 0; cell < halves.length(); cell++) {
        int half = "TBLR".indexOf(halves.charAt(cell));
        int other =
            half < 0 || cell >= cells.points()
                ? Lattice.NONE
                : cells.step(cell, Direction.ALL.get(half).opposite(), 1);
        if (halves.charAt(cell) != '*'
            && (other == Lattice.NONE
                || other >= halves.length()
                || halves.charAt(other) != "BTRL".charAt(half))) {
          throw new BadInputException("the game id has half a domino at " + cells.name(cell));
        }
        dominoes.add("" + Math.max(cell, other));
      }
      return headed(
          cells,
          Stream.of(0, 2, 1, 3)
                  .map(
                      part ->
                          line(
                              parts
                                  .get(part)
                                  .chars()
                                  .mapToObj(c -> c == '.' ? "" : "" + Character.digit(c, 36))
                                  .toList()))
                  .collect(joining())
              + grid(dominoes, cells));
    }
  },
  SLANT(Kind.SLANT, "(d\\w)?") {
    @Override
    String rows(String body, Lattice cells) {
      return headed(cells, grid(GameId.cells(body, CHARACTER), cells.corners()));
    }
  },
  RANGE(Kind.KURODOKO, "") {
    @Override
    String rows(String body, Lattice cells) {
      return headed(cells, grid(GameId.cells(body, NUMBER), cells));
    }
  },
  FILLING(Kind.FILLOMINO, ""),

  /** Each letter is some blanks and then a dot, among places that are half a cell apart. */
  GALAXIES(Kind.GALAXIES, "(d\\w)?") {
    @Override
    String rows(String body, Lattice cells) {
      int places = (2 * cells.width() - 1) * (2 * cells.height() - 1);
      String dots =
          afterGaps(body + "a", places, letter -> "o", 'a').stream()
              .map(dot -> dot.isEmpty() ? "." : dot)
              .collect(joining());
      if (dots.lastIndexOf('o') >= places || dots.length() > places + 25) {
        throw new BadInputException("the game id has a dot beyond its board");
      }
      return "galaxies:%sx%s:dots=%s"
          .formatted(
              cells.width(), cells.height(), (dots + ".".repeat(places)).substring(0, places));
    }
  };

  private static final Pattern CHARACTER = Pattern.compile("[^a-z]");
  private static final Pattern NUMBER = Pattern.compile("\\d++|[^a-z_]");

  final Kind kind;

  /** Those that change no rule, or none that is not supported. */
  final String parameters;

  /** What its boards look like, if those of no other game do; or else empty. */
  final String look;

  TathamGame(Kind kind, String parameters) {
    this(kind, parameters, "");
  }

  TathamGame(Kind kind, String parameters, String look) {
    this.kind = kind;
    this.parameters = parameters;
    this.look = look;
  }

  static Optional<TathamGame> of(Kind kind) {
    return Stream.of(values()).filter(game -> game.kind == kind).findFirst();
  }

  /** By its title, or by the name of its page. */
  static Optional<TathamGame> called(String name) {
    return Stream.of(values())
        .filter(
            game ->
                Text.plain(game.name())
                    .equals(Text.plain(name.equals("rect") ? "rectangles" : name)))
        .findFirst();
  }

  /** From the numbers that an id starts with. */
  Lattice size(int width, int height) {
    return Lattice.ofBoard(width, height);
  }

  /** The board as its genre reads it. By default a cell is one character. */
  String rows(String body, Lattice cells) {
    return headed(cells, grid(GameId.cells(body, CHARACTER), cells));
  }

  /** What the parameters say of the rules. */
  Map<String, String> fields(String parameters) {
    return Map.of();
  }

  private static String headed(Lattice cells, String lines) {
    return cells.height() + " " + cells.width() + lines;
  }

  private static String line(List<String> texts) {
    return texts.stream().map(text -> text.isEmpty() ? "-" : text).collect(joining(" ", "\n", ""));
  }

  private static String grid(List<String> texts, Lattice cells) {
    GameId.requireCells(texts, cells.width(), cells.height());
    return IntStream.range(0, cells.height())
        .mapToObj(y -> line(texts.subList(y * cells.width(), (y + 1) * cells.width())))
        .collect(joining());
  }

  /**
   * Each letter is some blanks and then a mark, but a z is 25 blanks alone. The last mark lies
   * beyond the board.
   */
  private static List<String> afterGaps(
      String letters, int places, IntFunction<String> mark, char forNoBlanks) {
    List<String> texts = new ArrayList<>();
    for (int at = 0; at < letters.length() && texts.size() <= places + 25; at++) {
      char letter = Character.toLowerCase(letters.charAt(at));
      if (letter < forNoBlanks || letter > 'z') {
        throw new BadInputException(
            "the game id cannot have " + Text.quote("" + letters.charAt(at)) + " in its board");
      }
      texts.addAll(Collections.nCopies(Math.min(25, letter - forNoBlanks), ""));
      if (letter != 'z') {
        texts.add(mark.apply(letters.charAt(at)));
      }
    }
    return texts.subList(0, Math.max(0, texts.size() - 1));
  }

  private static void requireParts(List<String> parts, int wanted, String what) {
    if (parts.size() != wanted) {
      throw new BadInputException(
          "the game id has %s %s, where the board has %s".formatted(parts.size(), what, wanted));
    }
  }
}
