package org.puzzlemill.formats.read.notation;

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
 * their genres read them. Any other is a {@link TathamGame}, and most of those need their game or
 * their kind to be named.
 */
final class TathamIds implements Format {
  private static final Pattern ADDRESS =
      Pattern.compile("https?://\\S*?/puzzles/(?:js|java)/(\\w++)\\.html#([^\\s\"'<>|)]++)");
  private static final Pattern ID =
      Pattern.compile(
          "(?<![\\w.*/-])(\\d{1,3})(?:x(\\d{1,3}))?+([a-zA-Z][\\w.]*+)?([:#])((?:[\\w./,]|\\[\\d++]|(?<=[LRTB*,])\\*)++)(?![*-])");
  private static final int LONGEST_SHOWN = 2_000;
  private static final Pattern SAVED = Pattern.compile("(?m)^(GAME|CPARAMS|DESC) *+:\\d++:(.*)$");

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
        named == null
            ? notations.findId(text).isEmpty()
            : TathamGame.of(named.kind()).isPresent() && !hasOneLineForm(text, notations);
    Stream<MatchResult> bare =
        ID.matcher(mayBeBare ? text : "")
            .results()
            .filter(
                id ->
                    shownBy(id).isPresent()
                        || (named == null
                            ? id.group(2) != null && isEvident(id, text)
                            : id.group(2) != null
                                || (named.kind() == Kind.DOMINOSA
                                    && id.group(5).matches("[\\d\\[\\]]{6,}"))));
    return Stream.concat(ADDRESS.matcher(text.contains(".html#") ? text : "").results(), bare)
        .findFirst()
        .map(Word::of);
  }

  /** It starts with its kind, and a part of it may look like an id, as {@code 5x5:givens} does. */
  private static boolean hasOneLineForm(String text, Notations notations) {
    return notations
        .findId(text)
        .filter(word -> Character.isLetter(text.charAt(word.start())))
        .isPresent();
  }

  private static Optional<TathamGame> shownBy(MatchResult id) {
    return Stream.of(TathamGame.values())
        .filter(game -> id.group(5).length() < LONGEST_SHOWN && id.group(5).matches(game.look))
        .findFirst();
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
      id =
          id.replaceAll("(?i)%2F", "/")
              .replace("%23", "#")
              .replaceAll("(?i)%5B", "[")
              .replaceAll("(?i)%5D", "]");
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
    Optional<TathamGame> game =
        named == null ? shownBy(parts(source.text())) : TathamGame.of(named.kind());
    return read(
        game.orElseThrow(
            () ->
                BadInputException.ambiguous(
                    "this is a game id of Simon Tatham's that does not name its game; say which with --kind")),
        source.text(),
        source);
  }

  private static Parse read(String game, String id, Source source, Notations notations) {
    Optional<TathamGame> known = TathamGame.called(game);
    if (known.isPresent()) {
      return read(known.get(), id, source);
    }
    Kind kind =
        switch (Text.plain(game)) {
          case "solo" -> Kind.SUDOKU;
          case "keen" -> Kind.KENKEN;
          case "loopy" -> Kind.SLITHERLINK;
          case "mine" ->
              throw BadInputException.unsupported(
                  game,
                  "a game id of Mines tells where the mines are, and has no numbers to solve from");
          default -> throw GenreNotations.unsupported(game);
        };
    Notations own = notations.as(Genres.of(kind));
    if (own.findId(id).filter(word -> word.in(id).equals(id)).isEmpty()) {
      throw id.contains("#")
          ? GameId.seed(game)
          : new BadInputException(
              Text.quote(id) + " is no game id of " + game + " that is supported");
    }
    return own.readBoard(source.withText(id));
  }

  private static MatchResult parts(String text) {
    Matcher id = ID.matcher(text);
    if (!id.matches()) {
      throw new BadInputException(Text.quote(text) + " is no game id");
    }
    return id;
  }

  private static Parse read(TathamGame game, String text, Source source) {
    MatchResult id = parts(text);
    if (id.group(4).equals("#")) {
      throw GameId.seed("Simon Tatham's collection");
    }
    String parameters = Objects.toString(id.group(3), "");
    if (!parameters.matches(game.parameters)
        || (game.look.isEmpty() && id.group(5).contains(","))) {
      throw BadInputException.unsupported(
          Labels.of(game.kind) + " " + parameters,
          "the game id is for a variant with other rules, which is not supported");
    }
    Lattice cells =
        game.size(
            Integer.parseInt(id.group(1)),
            Integer.parseInt(Objects.toString(id.group(2), id.group(1))));
    Map<String, String> fields = new HashMap<>(source.fields());
    fields.putAll(game.fields(parameters));
    return GenreNotations.of(Genres.of(game.kind))
        .read(source.withText(game.rows(id.group(5), cells)).withFields(fields));
  }
}
