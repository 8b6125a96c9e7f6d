package org.puzzlemill.formats.read.roles;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.puzzlemill.formats.read.layout.text.ProseGrids;
import org.puzzlemill.formats.read.notation.Notations;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.core.Solution;
import org.puzzlemill.solver.notation.Parse;
import org.puzzlemill.solver.notation.Text;

/**
 * Finds what a text gives as its answer to a puzzle. An answer ends with its result, so the last
 * one counts, right or wrong.
 */
record Answers(Parse reading, Scope scope) {
  private static final Solution MALFORMED = new Solution(new byte[0]);

  /** Only so much of a text's end is looked at. */
  private static final int LONGEST = 100_000;

  private static final Pattern THOUGHTS = Pattern.compile("(?i)<(/?)think(?:ing)?>");
  private static final Pattern OPENING =
      Pattern.compile("(?i)<(?:final[ _-]?)?(?:answer|solution)>(?!\\s*+</)");
  private static final Pattern FENCE = Pattern.compile("```(?:[a-z]*+\\R)?([^`]++)```");
  private static final Pattern TYPESETTING =
      Pattern.compile(
          "\\\\begin\\{\\w++}(?:\\{[|clr]++})?|\\\\end\\{\\w++}|\\\\(?:boxed|hline|text\\w*+|math\\w++|[\\[\\]()])|[$&{}]|\\*\\*");

  /** In a list that has been printed with a line for each number. */
  private static final Pattern LIST_BREAKS =
      Pattern.compile("(?<=\\[)\\s++(?=\\d)|(?<=\\d,)\\R\\s*+(?=\\d++,?\\R)|(?<=\\d)\\s++(?=])");

  /** As many digits as a row has, with no word between them. */
  private static final Pattern CELLS = Pattern.compile("\\d(?:[\\s,|\\[\\]]{0,4}+\\d){8}");

  /** Empty if it gives none; a solution without values if that cannot be read. */
  Optional<Solution> find(String whole) {
    String text = withoutThoughts(whole.substring(Math.max(0, whole.length() - LONGEST)));
    String said =
        last(OPENING.matcher(text).results())
            .map(tag -> text.substring(tag.end()).split("</", 2)[0])
            .orElse(text);
    String lines =
        LIST_BREAKS.matcher(said.replace("\\\\", "\n").replace("\\n", "\n")).replaceAll("");
    String plain = Text.trim(TYPESETTING.matcher(lines).replaceAll(" "));
    if (Notations.isMissing(plain)) {
      return Optional.empty();
    }
    return read(said.strip()).or(() -> read(plain)).or(() -> within(plain));
  }

  private static String withoutThoughts(String text) {
    return last(THOUGHTS.matcher(text).results())
        .map(
            tag ->
                tag.group(1).isEmpty() ? text.substring(0, tag.start()) : text.substring(tag.end()))
        .orElse(text);
  }

  /** The puzzle said over again is no answer. */
  private Optional<Solution> within(String text) {
    List<String> grids = scope.gridsIn(text);
    Stream<String> passages =
        !grids.isEmpty()
            ? grids.stream()
            : text.contains("```")
                ? FENCE.matcher(text).results().map(fence -> fence.group(1))
                : wordless(text);
    List<String> found = passages.map(Text::trim).toList();
    return found.isEmpty()
        ? Optional.of(MALFORMED)
            .filter(any -> !ProseGrids.hasWords(text) || CELLS.matcher(text).find())
        : last(found.stream()
                .filter(
                    passage ->
                        !scope
                            .notations()
                            .tryToRead(passage)
                            .equals(Optional.of(reading.puzzle()))))
            .map(passage -> read(passage).orElse(MALFORMED));
  }

  /** The runs of several lines without a word. */
  private static Stream<String> wordless(String text) {
    return Pattern.compile("\0")
        .splitAsStream(
            text.lines()
                .map(line -> ProseGrids.hasWords(line) ? "\0" : line)
                .collect(Collectors.joining("\n")))
        .filter(run -> run.strip().contains("\n"));
  }

  private Optional<Solution> read(String text) {
    try {
      return Optional.of(reading.solutions().apply(text))
          .filter(solution -> solution.size() == reading.puzzle().answerSize());
    } catch (BadInputException e) {
      return Optional.empty();
    }
  }

  private static <T> Optional<T> last(Stream<T> all) {
    return all.reduce((earlier, later) -> later);
  }
}
