package org.puzzlemill.formats.read.layout.numpy;

import static java.util.stream.Collectors.groupingBy;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.puzzlemill.formats.Excerpts;
import org.puzzlemill.formats.read.layout.numpy.Archive.Column;
import org.puzzlemill.solver.core.BadInputException;

/**
 * Sorts equally long arrays into splits. Each split has one leading array. Leading arrays are named
 * alike but for a word such as "train", or they hold different puzzles. Every other array joins the
 * one whose own words it has in its name, so {@code y_val} joins {@code x_val}.
 */
final class Splits {
  private static final Set<String> SPLIT_WORDS =
      Set.of("train", "training", "val", "valid", "validation", "dev", "eval", "test", "testing");
  private static final Pattern WORD =
      Pattern.compile("\\p{Lu}?\\p{Ll}+|\\p{Lu}+(?!\\p{Ll})|\\p{L}+|\\d+");

  private Splits() {}

  static Collection<List<Column>> of(List<Column> columns) {
    List<Column> leaders = leaders(columns);
    if (leaders.size() < 2) {
      return List.of(columns);
    }
    Set<String> common = words(leaders.get(0).name());
    leaders.forEach(leader -> common.retainAll(words(leader.name())));
    Map<Column, List<Column>> splits = new LinkedHashMap<>();
    for (Column column : columns) {
      Set<String> words = words(column.name());
      words.addAll(common);
      Column leader =
          leaders.contains(column)
              ? column
              : leaders.stream()
                  .filter(each -> words.containsAll(words(each.name())))
                  .max(Comparator.comparingInt(each -> words(each.name()).size()))
                  .orElseThrow(() -> unclear(column, leaders));
      splits.computeIfAbsent(leader, first -> new ArrayList<>()).add(column);
    }
    return splits.values();
  }

  /** The words of a name that name a split. */
  static Set<String> splitWords(String name) {
    Set<String> words = words(name);
    words.retainAll(SPLIT_WORDS);
    return words;
  }

  private static List<Column> leaders(List<Column> columns) {
    List<Column> leaders = new ArrayList<>();
    for (Column column : columns) {
      if (column.rows().sample().holdsPuzzles()
          && leaders.stream().noneMatch(leader -> areSamePuzzles(leader, column))) {
        leaders.add(column);
      }
    }
    Map<Set<String>, List<Column>> namesakes =
        columns.stream()
            .filter(column -> column.rows().mayHoldBoards())
            .collect(groupingBy(Splits::stem, LinkedHashMap::new, Collectors.toList()));
    return namesakes.values().stream()
        .filter(group -> group.stream().anyMatch(each -> !splitWords(each.name()).isEmpty()))
        .reduce(leaders, (most, group) -> group.size() > most.size() ? group : most);
  }

  private static boolean areSamePuzzles(Column one, Column other) {
    return one.rows().sample().isPartOf(other.rows().sample())
        || other.rows().sample().isPartOf(one.rows().sample());
  }

  private static Set<String> stem(Column column) {
    Set<String> words = words(column.name());
    words.removeAll(SPLIT_WORDS);
    return words;
  }

  private static Set<String> words(String name) {
    return WORD.matcher(name.replaceAll("(?i)train(ing)?|test(ing)?", "_$0_"))
        .results()
        .map(word -> word.group().toLowerCase(Locale.ROOT))
        .collect(Collectors.toCollection(HashSet::new));
  }

  private static BadInputException unclear(Column column, List<Column> leaders) {
    return new BadInputException(
        "the array %s may belong to %s or to %s; save each split in a file of its own"
            .formatted(
                Excerpts.quote(column.name()),
                Excerpts.quote(leaders.get(0).name()),
                Excerpts.quote(leaders.get(1).name())));
  }
}
