package org.puzzlemill.solver.puzzles.board;

import static java.util.stream.Collectors.joining;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.core.Kind;
import org.puzzlemill.solver.core.Labels;
import org.puzzlemill.solver.core.Options;
import org.puzzlemill.solver.core.Puzzle;
import org.puzzlemill.solver.puzzles.notation.AnswerForm;
import org.puzzlemill.solver.puzzles.notation.Framing;
import org.puzzlemill.solver.puzzles.notation.GridFinder;
import org.puzzlemill.solver.puzzles.notation.Look;
import org.puzzlemill.solver.puzzles.notation.NamedRule;
import org.puzzlemill.solver.puzzles.notation.Notation;
import org.puzzlemill.solver.puzzles.notation.Parse;
import org.puzzlemill.solver.puzzles.notation.Passage;
import org.puzzlemill.solver.puzzles.notation.PuzzLink;
import org.puzzlemill.solver.puzzles.notation.PzprFile;
import org.puzzlemill.solver.puzzles.notation.Source;
import org.puzzlemill.solver.puzzles.notation.Text;
import org.puzzlemill.solver.puzzles.notation.Word;

/**
 * The forms that follow from a genre's layers: a link, a pzprv3 file, rows of cells, and a one-line
 * form. A genre that has further ones extends this.
 */
public class BoardNotation implements Notation {
  private static final Pattern WORD =
      Pattern.compile(
          "(?<![\\w:])[a-z\\d]++:(?:"
              + LayerWord.BODY
              + "|\\d{1,9}_[\\d_]++/[\\w/@?-]++)(?![^\\s\"',;|<>)\\]])");

  protected final BoardGenre<?, ?> genre;
  private final String start;

  /** Made when first needed, as every start makes some notations only to ask whether they fit. */
  private volatile @Nullable Vocabulary vocabulary;

  private record Vocabulary(Statements statements, Set<String> details) {}

  public BoardNotation(BoardGenre<?, ?> genre) {
    this.genre = genre;
    start = genre.kind().label() + ":";
  }

  private Vocabulary vocabulary() {
    Vocabulary made = vocabulary;
    if (made == null) {
      Statements statements = new Statements(genre);
      Set<String> sizes = has(Layer.Rows.ROOMS) ? BoardRecord.SIZES_AND_REGIONS : BoardRecord.SIZES;
      made = new Vocabulary(statements, Source.union(sizes, statements.names()));
      vocabulary = made;
    }
    return made;
  }

  /** The rows of a record as one word: / stands between rows, and _ between cells. */
  public static String wordOfRows(Board board, Stream<List<String>> rows) {
    return rows.map(row -> String.join("_", row))
        .collect(joining("/", board.kind().label() + ":", ""));
  }

  @Override
  public Framing framing(String startOfFile) {
    return Framing.Plain.BOARDS;
  }

  @Override
  public boolean hasHashCells() {
    return true;
  }

  @Override
  public Set<String> details() {
    return vocabulary().details;
  }

  @Override
  public Set<String> fields() {
    return genre.namedRules().isEmpty() ? Set.of() : Set.of("rule");
  }

  /** A kind's name may stand for a rule, as Numbrix does. */
  @Override
  public boolean covers(Puzzle puzzle, Kind named) {
    return named == puzzle.kind() || puzzle.ruleName().equals(named.label());
  }

  @Override
  public boolean isOfBoard(String line) {
    return vocabulary().statements.isOne(line);
  }

  @Override
  public int marginLines() {
    return vocabulary().statements.margins().size();
  }

  @Override
  public Optional<String> textOfFields(Map<String, String> fields) {
    return vocabulary().statements.marginIn(fields);
  }

  @Override
  public Optional<Passage> findAmongWords(String text) {
    Statements statements = vocabulary().statements;
    List<String> stated =
        statements.all.isEmpty() || text.length() > GridFinder.LONGEST
            ? List.of()
            : statements.linesIn(text);
    if (stated.isEmpty()) {
      return Optional.empty();
    }
    String rest = new Statements(genre).takeFrom(text);
    List<GridFinder.Found> grids =
        GridFinder.in(rest).stream()
            .filter(grid -> grid.rows().size() > 1 && grid.size() > 4)
            .toList();
    if (grids.size() > (has(Layer.Rows.ROOMS) ? 2 : 1)) {
      throw BadInputException.ambiguous(
          "the text holds "
              + grids.size()
              + " grids that could be the puzzle; name a field that has it alone with --column");
    }
    return Optional.of(
        new Passage(
            Stream.concat(stated.stream(), grids.stream().map(GridFinder.Found::text))
                .collect(joining("\n")),
            GridFinder.wordsAround(rest, grids)));
  }

  private boolean has(Layer.Rows rows) {
    return genre.layers().stream().anyMatch(layer -> layer.rows() == rows);
  }

  @Override
  public Look look(String text, Options options) {
    return text.contains("\n") ? Look.PUZZLE : Look.OTHER;
  }

  @Override
  public Optional<Word> findWord(String text, boolean isNamed) {
    return text.contains(start)
        ? Word.find(WORD, text, found -> found.group().startsWith(start))
        : Optional.empty();
  }

  @Override
  public Parse read(PuzzLink link, Source source) {
    link.allowFlags(genre.declaration.linkFlag);
    return parse(readLayers(link), source);
  }

  protected final Board readLayers(PuzzLink link) {
    return link.read(
        reader -> {
          Board board = genre.blank(reader.lattice());
          for (Layer<?> layer : genre.declaration.written) {
            board = layer.readLink(board, reader);
          }
          return board;
        });
  }

  @Override
  public Parse read(PzprFile file, Source source) {
    Board board = genre.blank(file.lattice());
    for (Layer<?> layer : genre.declaration.filed) {
      board = layer.readFile(board, file);
    }
    return parse(board, source);
  }

  @Override
  public Parse read(Source source) {
    String text = source.text();
    if (!text.startsWith(start)) {
      return parse(readRows(source), source);
    }
    String body = text.substring(start.length());
    return parse(
        body.matches("(?s)\\d++_.*")
            ? readRows(source.withText(body.replace('/', '\n').replace('_', ' ')))
            : LayerWord.parse(genre, text),
        source);
  }

  /** The board of a text that is no word of ours. It need not be checked. */
  protected Board readRows(Source source) {
    return RowsReader.read(genre, source);
  }

  /** The rules that the user or the record names. A field may name no other. */
  protected Set<NamedRule> namedRules(Source source) {
    Set<NamedRule> rules = new HashSet<>(NamedRule.in(source.options()));
    source.kinds().forEach(kind -> NamedRule.called(kind.label()).ifPresent(rules::add));
    source
        .field(fields().contains("rule") ? List.of("rule") : List.of())
        .map(
            said ->
                rulesOfField()
                    .filter(rule -> Labels.of(rule).equalsIgnoreCase(said.strip()))
                    .findFirst()
                    .orElseThrow(
                        () ->
                            BadInputException.unsupported(
                                said,
                                "the record's rules "
                                    + Text.quote(said)
                                    + " may change the verdict, and are not supported")))
        .ifPresent(rules::add);
    return rules;
  }

  /** Those that the field {@code rules} may name. */
  protected Stream<NamedRule> rulesOfField() {
    return genre.namedRules().stream();
  }

  /** Checks a board, and adds how its solutions are read. */
  protected Parse parse(Board read, Source source) {
    Board board =
        (genre.namedRules().isEmpty() ? read : genre.withRules(read, namedRules(source))).checked();
    BoardRecord record = new BoardRecord(source);
    genre.layers().forEach(layer -> layer.compare(board, record));
    if (genre.declaration.depth > 0) {
      record.requireDepth(genre.declaration.depth);
    }
    Pen<?, ?> pen = board.pen();
    AnswerForm form =
        new AnswerForm(board.lattice(), pen.marks(), cell -> genre.givenAt(board, cell));
    return new Parse(
        board,
        form,
        text ->
            text.isEmpty() || Text.isDigits(text)
                ? pen.parse(text)
                : genre.readSolution(board, BoardRecord.solutionGrid(text, board.lattice())));
  }
}
