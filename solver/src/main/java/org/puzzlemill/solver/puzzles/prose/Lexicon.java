package org.puzzlemill.solver.puzzles.prose;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.puzzlemill.solver.core.Labels;

/** The English that is understood: the words of rules by their concepts, and plain words. */
final class Lexicon {
  /** {@code concepts.txt} says what each means. */
  enum Sort {
    SUBJECT,
    RULE,
    WEAK,
    FORM
  }

  record Concept(String name, Sort sort) {}

  private static final Pattern ENDING = Pattern.compile("(?<=\\w{3})(?:ing|ed|ly|(?<!s)s)$");
  private static final Map<String, Concept> CONCEPTS = new HashMap<>();
  private static final Set<String> PLAIN = new HashSet<>();

  static {
    for (String line : lines("concepts.txt")) {
      List<String> words = List.of(line.split(" ", -1));
      Concept concept = new Concept(words.get(1), Labels.parse(Sort.class, words.get(0)));
      words.subList(1, words.size()).forEach(word -> CONCEPTS.put(word, concept));
    }
    lines("plain-words.txt").forEach(line -> PLAIN.addAll(List.of(line.split(" ", -1))));
  }

  private Lexicon() {}

  /** Those of a resource, without its comments. */
  static List<String> lines(String name) {
    try (InputStream in = requireNonNull(Lexicon.class.getResourceAsStream(name))) {
      return new String(in.readAllBytes(), UTF_8)
          .lines()
          .filter(line -> !line.startsWith("#"))
          .toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The form in which a word in small letters is listed, if it is. */
  static Optional<String> entry(String word) {
    String stem = ENDING.matcher(word).replaceFirst("");
    return Stream.of(
            word,
            stem,
            stem + "e",
            stem.replaceFirst("(.)\\1$|e$", "$1"),
            stem.replaceFirst("ie?$", "y"))
        .filter(form -> CONCEPTS.containsKey(form) || PLAIN.contains(form))
        .findFirst();
  }

  static Optional<Concept> conceptOf(String word) {
    return entry(word).map(CONCEPTS::get);
  }
}
