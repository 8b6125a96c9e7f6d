package org.puzzlemill.formats.read.notation;

import static java.util.stream.Collectors.joining;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.core.Option;

/** The user's word on what a file's cells stand for. */
public record CellMap(Map<String, String> cells) {
  public static final Option<CellMap> OPTION =
      new Option<>(
          "cells",
          "MAP",
          null,
          "What the file's own cells stand for, such as 'W=.,B=#'.",
          CellMap::parse);

  private static final Pattern WORD = Pattern.compile("[^\\s,;|\\[\\]\"']++");

  private static CellMap parse(String text) {
    Map<String, String> cells = new HashMap<>();
    for (String pair : text.split(",(?=[^,=]+=)", -1)) {
      String[] sides = pair.split("=", 2);
      if (sides.length < 2 || sides[0].isBlank() || sides[1].isBlank()) {
        throw new BadInputException("expected pairs such as W=.,B=#");
      }
      cells.put(sides[0].strip(), sides[1].strip());
    }
    return new CellMap(cells);
  }

  /**
   * A board's text in the usual cells. A first line with its size stays, and so does a line of
   * words.
   */
  String apply(String board) {
    List<String> lines = board.lines().toList();
    boolean hasSize =
        lines.size() > 2
            && lines.get(0).matches("\\d+( \\d+){0,2}")
            && lines.get(0).split(" ", 0).length != lines.get(1).split("[\\s,]+", 0).length;
    return IntStream.range(0, lines.size())
        .mapToObj(at -> at == 0 && hasSize ? lines.get(at) : inRow(lines.get(at)))
        .collect(joining("\n"));
  }

  private String inRow(String row) {
    boolean isSpaced = WORD.matcher(row).results().count() > 1;
    UnaryOperator<String> mapped = word -> cells.getOrDefault(word, isSpaced ? word : inRun(word));
    return WORD.matcher(row)
        .replaceAll(word -> Matcher.quoteReplacement(mapped.apply(word.group())));
  }

  private String inRun(String run) {
    Stream<String> symbols = run.codePoints().mapToObj(Character::toString);
    return run.contains(":")
        ? run
        : symbols.map(cell -> cells.getOrDefault(cell, cell)).collect(joining());
  }
}
