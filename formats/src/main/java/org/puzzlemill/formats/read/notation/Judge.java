package org.puzzlemill.formats.read.notation;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.puzzlemill.solver.batch.corpus.Entry;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.core.Puzzle;
import org.puzzlemill.solver.core.Solution;
import org.puzzlemill.solver.puzzles.catalog.Genres;
import org.puzzlemill.solver.puzzles.notation.Answer;
import org.puzzlemill.solver.puzzles.notation.AnswerReader;
import org.puzzlemill.solver.puzzles.notation.Parse;
import org.puzzlemill.solver.puzzles.notation.Text;
import org.puzzlemill.solver.puzzles.notation.Value;

/** Reads the stored solution and the answers that come with one puzzle. */
public final class Judge {
  private static final String[] ANSWER_KEYS = {
    "model_answer", "answer", "completion", "response", "output", "content", "text", "message"
  };
  private static final int MOST_ANSWERS = 1_024;

  private final Parse parse;
  private final AnswerReader reader;

  public Judge(Parse parse, Notations notations) {
    this.parse = parse;
    Puzzle puzzle = parse.puzzle();
    reader =
        new AnswerReader(
            parse,
            text ->
                notations.as(Genres.of(puzzle.kind())).tryToRead(text).equals(Optional.of(puzzle))
                    && puzzle.clueCount() < puzzle.answerSize());
  }

  /** The puzzle with the checker's word on its stored solution, if that can be read. */
  public Entry.Parsed of(String stored, Value answers, boolean mayHaveMoreRules) {
    Puzzle puzzle = parse.puzzle();
    List<Answer> given = answers.equals(Value.MISSING) ? List.of() : answers(answers);
    if (AnswerReader.isMissing(stored)) {
      return new Entry.Parsed(puzzle, null, "", parse.symbols(), null, given, mayHaveMoreRules);
    }
    try {
      Solution key = key(stored);
      String remark =
          key.size() == puzzle.answerSize()
              ? ""
              : "the stored solution has %s values, where the puzzle has %s"
                  .formatted(key.size(), puzzle.answerSize());
      Entry.StoredSolution verdict = Entry.StoredSolution.of(puzzle.isSolvedBy(key));
      return new Entry.Parsed(
          puzzle, verdict, remark, parse.symbols(), key, given, mayHaveMoreRules);
    } catch (BadInputException e) {
      String remark = "the stored solution cannot be read, and is not judged: " + e.getMessage();
      return new Entry.Parsed(
          puzzle,
          Entry.StoredSolution.UNREADABLE,
          remark,
          parse.symbols(),
          null,
          given,
          mayHaveMoreRules);
    }
  }

  /** A stored solution that has lost a few cells counts as wrong, not as unreadable. */
  private Solution key(String text) {
    try {
      Solution key = parse.solutions().apply(text);
      if (2 * key.size() < parse.puzzle().answerSize()) {
        throw new BadInputException(Text.quote(text) + " is far too short");
      }
      return key.size() == parse.puzzle().answerSize() ? key : requireNonNullElse(find(text), key);
    } catch (BadInputException e) {
      return Optional.ofNullable(find(text)).orElseThrow(() -> e);
    }
  }

  /** A list of coordinates reaches here as rows of numbers. */
  private @Nullable Solution find(String text) {
    Solution found = reader.read(text).solution();
    return found != null || !text.matches("(?s)\\d++( \\d++){1,4}+(\\n.*)?")
        ? found
        : reader.read(text.replace(' ', ',').replaceAll("(?m)^.+$", "($0)")).solution();
  }

  /** A list is one answer if it is the rows, cells or coordinates of one. */
  private List<Answer> answers(Value value) {
    Answer whole = answer(value);
    List<Value> parts = value instanceof Value.Sequence list ? list.values() : List.of();
    if (parts.size() > MOST_ANSWERS && whole.solution() == null) {
      return List.of(Answer.malformed("the list is over the limit of 1,024 answers"));
    }
    List<Answer> each = parts.stream().limit(MOST_ANSWERS).map(this::answer).toList();
    boolean areSeveral =
        parts.stream().anyMatch(part -> isCompletion(part, whole))
            || IntStream.range(0, each.size())
                .filter(at -> each.get(at).solution() != null)
                .anyMatch(at -> Values.length(parts.get(at)) > parse.form().board().points());
    return areSeveral ? each : List.of(whole);
  }

  /** Whether an element of a list is a model's reply, rather than a row of the whole answer. */
  private static boolean isCompletion(Value part, Answer whole) {
    String text = part instanceof Value.Scalar scalar ? scalar.text() : "";
    return said(part).isPresent()
        || text.contains("\n")
        || (text.length() > 4 && Text.hasWords(text) && whole.solution() == null);
  }

  private static Optional<Value> said(Value completion) {
    return Values.member(completion, ANSWER_KEYS);
  }

  private Answer answer(Value value) {
    Optional<Value> said = said(value);
    if (said.isPresent()) {
      return answer(said.get());
    }
    Answer plain = reader.read(Text.trim(Values.text(value)));
    Answer listed =
        plain.solution() != null || value instanceof Value.Scalar
            ? plain
            : reader.read(Values.json(value));
    return listed.solution() == null ? plain : listed;
  }
}
