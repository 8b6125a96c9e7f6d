package org.puzzlemill.formats.read.notation;

import static java.util.Map.entry;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.core.Kind;
import org.puzzlemill.solver.core.Labels;
import org.puzzlemill.solver.engine.lattice.Lattice;
import org.puzzlemill.solver.puzzles.catalog.GenreNotations;
import org.puzzlemill.solver.puzzles.catalog.Genres;
import org.puzzlemill.solver.puzzles.genre.Genre;
import org.puzzlemill.solver.puzzles.notation.GameId;
import org.puzzlemill.solver.puzzles.notation.Parse;
import org.puzzlemill.solver.puzzles.notation.Source;
import org.puzzlemill.solver.puzzles.notation.Text;
import org.puzzlemill.solver.puzzles.notation.Word;

/**
 * Simon Tatham's game ids: bare, in the address of his games' pages, or in a saved game. An id is
 * the game's parameters, a colon, and the board. Those of Solo, Keen and Loopy show their game, and
 * their genres read them; any other needs its game or its kind to be named.
 */
final class TathamIds implements Format {
  private static final Pattern ADDRESS =
      Pattern.compile("https?://\\S*?/puzzles/(?:js|java)/(\\w++)\\.html#([^\\s\"'<>|)]++)");
  private static final Pattern ID =
      Pattern.compile(
          "(?<![\\w.*/-])(\\d{1,3})x(\\d{1,3})([a-zA-Z][\\w.]*+)?([:#])([\\w./,]++)(?![*-])");
  private static final Pattern SAVED = Pattern.compile("(?m)^(GAME|CPARAMS|DESC) *+:\\d++:(.*)$");

  /**
   * By the kind, the parameters that change no rule: those of the generator, and two bridges at
   * most.
   */
  private static final Map<Kind, String> PARAMETERS =
      Map.ofEntries(
          entry(Kind.NONOGRAM, ""),
          entry(Kind.AKARI, "([bsd]\\d+|r)*"),
          entry(Kind.SHIKAKU, "(e[\\d.]+)?a?"),
          entry(Kind.HITORI, "(d\\w)?"),
          entry(Kind.HASHI, "([ied]\\d+|m2)*"),
          entry(Kind.MASYU, "(d\\w)?n?"));

  @Override
  public String name() {
    return "tatham";
  }

  @Override
  public boolean fitsFile(String file, List<String> start) {
    return !start.isEmpty() && startsRecord(start.get(0), "");
  }

  /** A saved game shows its format, and any other file is a list of ids. */
  @Override
  public boolean hasFiles() {
    return false;
  }

  @Override
  public boolean startsRecord(String line, CharSequence before) {
    return line.startsWith("SAVEFILE:");
  }

  @Override
  public Optional<Word> findIn(String text, Notations notations) {
    if (text.startsWith("SAVEFILE:")) {
      return Optional.of(new Word(0, text.length()));
    }
    if (!GameId.mayBeIn(text)) {
      return Optional.empty();
    }
    Genre<?> named = notations.named();
    boolean mayBeBare =
        named == null ? notations.findId(text).isEmpty() : PARAMETERS.containsKey(named.kind());
    Stream<MatchResult> bare =
        ID.matcher(mayBeBare ? text : "")
            .results()
            .filter(id -> named != null || isEvident(id, text));
    return Stream.concat(ADDRESS.matcher(text.contains(".html#") ? text : "").results(), bare)
        .findFirst()
        .map(Word::of);
  }

  /** Where no kind is named, an id must look like a board and be nearly all of the text. */
  private static boolean isEvident(MatchResult id, String text) {
    return id.group(5).matches("(?=.*[a-wyzB/])(?=.*[\\dBW]).{6,}")
        && id.group().length() + 40 > text.length();
  }

  @Override
  public Parse read(Source source, Notations notations) {
    Matcher address = ADDRESS.matcher(source.text());
    if (address.matches()) {
      String id = address.group(2).replaceAll("(?i)%3A", ":").replaceAll("(?i)%2C", ",");
      id = id.replaceAll("(?i)%2F", "/").replace("%23", "#");
      return read(address.group(1), id, source, notations);
    }
    Map<String, String> saved = new HashMap<>();
    for (Matcher line = SAVED.matcher(source.text()); line.find(); ) {
      saved.putIfAbsent(line.group(1), line.group(2).strip());
    }
    if (!saved.isEmpty()) {
      String id = saved.getOrDefault("CPARAMS", "") + ":" + saved.getOrDefault("DESC", "");
      return read(saved.getOrDefault("GAME", ""), id, source, notations);
    }
    Genre<?> named = notations.named();
    if (named == null) {
      throw BadInputException.ambiguous(
          "this is a game id of Simon Tatham's that does not name its game; say which with --kind");
    }
    return read(named.kind(), source.text(), source);
  }

  private static Parse read(String game, String id, Source source, Notations notations) {
    Kind kind =
        switch (Text.plain(game)) {
          case "pattern" -> Kind.NONOGRAM;
          case "lightup" -> Kind.AKARI;
          case "rect", "rectangle" -> Kind.SHIKAKU;
          case "single" -> Kind.HITORI;
          case "bridge" -> Kind.HASHI;
          case "pearl" -> Kind.MASYU;
          case "solo" -> Kind.SUDOKU;
          case "keen" -> Kind.KENKEN;
          case "loopy" -> Kind.SLITHERLINK;
          default -> throw GenreNotations.unsupported(game);
        };
    Notations own = notations.as(Genres.of(kind));
    if (PARAMETERS.containsKey(kind)) {
      return read(kind, id, source);
    }
    if (own.findId(id).filter(word -> word.in(id).equals(id)).isEmpty()) {
      throw id.contains("#")
          ? GameId.seed(game)
          : new BadInputException(
              Text.quote(id) + " is no game id of " + game + " that is supported");
    }
    return own.readBoard(source.withText(id));
  }

  private static Parse read(Kind kind, String text, Source source) {
    Matcher id = ID.matcher(text);
    if (!id.matches()) {
      throw new BadInputException(Text.quote(text) + " is no game id");
    }
    if (id.group(4).equals("#")) {
      throw GameId.seed("Simon Tatham's collection");
    }
    String parameters = Objects.toString(id.group(3), "");
    if (!parameters.matches(PARAMETERS.getOrDefault(kind, "")) || id.group(5).contains(",")) {
      throw BadInputException.unsupported(
          Labels.of(kind) + " " + parameters,
          "the game id is for a variant with other rules, which is not supported");
    }
    int width = Integer.parseInt(id.group(1));
    int height = Integer.parseInt(id.group(2));
    Lattice.checkBoard(width, height);
    String board =
        kind == Kind.NONOGRAM
            ? runs(id.group(5), width, height)
            : rows(cells(kind, id.group(5)), width, height);
    return GenreNotations.of(Genres.of(kind)).read(source.withText(board));
  }

  private static String runs(String body, int width, int height) {
    List<String> lines = List.of(body.replace('.', ' ').split("/", -1));
    if (lines.size() != width + height) {
      throw new BadInputException(
          "the game id has %s lines of runs, where the board has %s"
              .formatted(lines.size(), width + height));
    }
    return RunLists.board(lines.subList(width, width + height), lines.subList(0, width));
  }

  private static List<String> cells(Kind kind, String body) {
    return switch (kind.label()) {
      case "hitori" ->
          body.chars()
              .mapToObj(c -> "" + (Character.digit(c, 36) + (Character.isUpperCase(c) ? 26 : 0)))
              .toList();
      case "hashi" ->
          GameId.cells(body, Pattern.compile("[^a-z]")).stream()
              .map(cell -> cell.matches("[A-G]") ? "" + Character.digit(cell.charAt(0), 36) : cell)
              .toList();
      default ->
          GameId.cells(body, Pattern.compile(kind == Kind.SHIKAKU ? "\\d++|[^a-z_]" : "[^a-z]"));
    };
  }

  private static String rows(List<String> cells, int width, int height) {
    GameId.requireCells(cells, width, height);
    return ListedClues.boardText(
        width, height, at -> cells.get(at).isEmpty() ? "-" : cells.get(at));
  }
}
