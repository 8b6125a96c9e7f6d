package org.puzzlemill.formats.read.roles;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.puzzlemill.formats.read.layout.Probe;
import org.puzzlemill.formats.read.notation.Excerpt;
import org.puzzlemill.formats.read.notation.Notations;
import org.puzzlemill.formats.read.notation.RunLists;
import org.puzzlemill.formats.read.notation.Values;
import org.puzzlemill.solver.core.Kind;
import org.puzzlemill.solver.notation.Fit;
import org.puzzlemill.solver.notation.GridFinder;
import org.puzzlemill.solver.notation.Look;
import org.puzzlemill.solver.notation.Maps;
import org.puzzlemill.solver.notation.Source;
import org.puzzlemill.solver.notation.Text;
import org.puzzlemill.solver.notation.Value;
import org.puzzlemill.solver.notation.Word;
import org.puzzlemill.solver.registry.Genres;
import org.puzzlemill.solver.sudoku.Boxes;
import org.puzzlemill.solver.sudoku.SudokuGenre;

/**
 * What is known of a record from outside it: the user's options, and what the collection around it
 * says. The layouts see it as their {@link Probe}.
 *
 * @param rules the collection's, by their names
 * @param others the collection's fields that name no kind
 */
public record Scope(
    Choices choices,
    Notations notations,
    Claim claim,
    Map<String, String> rules,
    List<Draft.Other> others,
    Memory memory)
    implements Probe {

  public static Scope of(Choices choices) {
    Kind kind = choices.kind();
    return new Scope(
        choices,
        new Notations(choices.options(), kind == null ? null : Genres.of(kind)),
        Claim.Silent.NONE,
        Map.of(),
        List.of(),
        new Memory());
  }

  /** The kinds that the record and its collection name. */
  Set<Kind> kinds() {
    return claim instanceof Claim.Known known ? known.kinds() : Set.of();
  }

  /** Whether nothing around a record speaks of its kind or its rules. */
  boolean isSilent() {
    return claim instanceof Claim.Silent && rules.isEmpty();
  }

  /** A record's word beats the user's, unless the user has named the kind and the column. */
  Scope with(Claim inner) {
    if (inner.equals(Claim.Silent.NONE) || choices.knowsBetter()) {
      return this;
    }
    Claim both = claim.and(inner);
    return new Scope(
        choices,
        both instanceof Claim.Known known ? notations.as(known.genre()) : notations,
        both,
        rules,
        others,
        memory);
  }

  /** Takes the kind from a prompt, where nothing else has named one. */
  Scope withWords(String text) {
    return notations.named() == null
            && Text.hasWords(text)
            && text.contains(" ")
            && findWord(text).isEmpty()
            && notations.candidates(text).stream()
                .noneMatch(each -> each.fit() == Fit.SURE && !each.framing().isOfBoards())
        ? with(Claim.ofProse(text))
        : this;
  }

  /** A collection's name may be a kind, as a record's never is. In puzzlekit's files it is one. */
  Scope within(Value.Members collection) {
    Value.Members fields = new Flattener().flatten(collection);
    Scope scope = this;
    Map<String, String> stated = new HashMap<>();
    List<Draft.Other> rest = new ArrayList<>();
    for (int i = 0; i < fields.names().size(); i++) {
      String path = fields.names().get(i);
      Value value = fields.values().get(i);
      Scope before = scope;
      if (path.equals("name") && value instanceof Value.Scalar name) {
        Claim claimed =
            fields.names().contains("count_sol")
                ? Claim.ofKind(name.text())
                : Claim.ofName(name.text());
        boolean yields =
            choices.kind() != null
                && claimed instanceof Claim.Foreign foreign
                && !foreign.isCertain();
        scope = yields ? scope : scope.with(claimed);
      } else if (Names.mayBeKind(path)) {
        scope = scope.with(claimOf(Names.isKind(path), path, value));
      }
      Names.rule(path).ifPresent(rule -> addRule(rule, value, stated));
      if (scope.claim.equals(before.claim) && !Names.isKind(path) && !value.equals(Value.MISSING)) {
        rest.add(new Draft.Other(path, Names.rule(path).orElse(Names.last(path)), value));
      }
    }
    return new Scope(choices, scope.notations, scope.claim, stated, rest, memory);
  }

  /** An id or a text is no kind. */
  static Claim claimOf(boolean isKindField, String path, Value value) {
    String text = Values.text(value);

    if (text.length() > 60 || text.chars().noneMatch(Character::isLetter)) {
      return Claim.Silent.NONE;
    }
    return isKindField && !(path.endsWith("pid") && text.matches(".*\\d.*"))
        ? Claim.ofKind(text)
        : text.matches("(?s).*([\\n:?]|[\\d.]{6}).*") ? Claim.Silent.NONE : Claim.ofTag(text);
  }

  /** Leaves out what says nothing: no, none, all zeros, or the usual rules. */
  static void addRule(String rule, Value value, Map<String, String> rules) {
    String text = Text.trim(Values.text(value));
    boolean isIdle =
        text.matches("(?i)false|no|n|none|null|nan|off|[-0.\\s\\[\\]{},\"]*+")
            || (Names.isBulkyRule(rule)
                && (text.length() < 16
                    || (value instanceof Value.Scalar
                        && Text.hasWords(text)
                        && text.chars().filter(Character::isDigit).count() < 8
                        && !Maps.areRegions(Maps.cellsOf(text)))));
    if (rule.equals("boxe") && text.equals("false")) {
      // Without its boxes, a Sudoku is another puzzle.
      rules.put(rule, text);
    } else if (!isIdle && Names.isRules(rule) && Clearance.isSentence(text)) {
      rules.merge(Source.PROSE, text, String::concat);
    } else if (!isIdle) {
      rules.putIfAbsent(rule, text);
    }
  }

  /** The text itself if it can be read, or else the first grid among its words that can. */
  Optional<String> findPuzzle(String text) {
    return notations.isReadable(text)
        ? Optional.of(text)
        : RunLists.in(text)
            .filter(any -> notations.mayBe(Kind.NONOGRAM))
            .map(RunLists::board)
            .or(
                () ->
                    Excerpt.gridsIn(text, notations).stream()
                        .map(GridFinder.Found::text)
                        .filter(notations::isReadable)
                        .max(Comparator.comparing(this::look)));
  }

  @Override
  public Look look(String text) {
    return claim instanceof Claim.Foreign && text.contains("\n")
        ? Look.PUZZLE
        : notations.look(text);
  }

  @Override
  public Look lookInto(String text) {
    Look look = look(text);
    if (look == Look.OTHER) {
      Scope told = withWords(text);
      if (told.notations.named() != null && notations.named() == null) {
        return told.lookInto(text);
      }
      return text.length() < 16
          ? look
          : findPuzzle(text)
              .map(grid -> look(grid) == Look.FULL_GRID ? Look.FULL_GRID : Look.PUZZLE)
              .orElse(look);
    }
    return text.length() > 50
            || text.matches("[\\d._*x-]{14,}")
            || expectsBoards()
            || findWord(text).isPresent()
            || isReadable(text)
        ? look
        : Look.OTHER;
  }

  @Override
  public boolean isReadable(String text) {
    return notations.isReadable(text);
  }

  @Override
  public Optional<Word> findWord(String text) {
    return notations.findWord(text);
  }

  @Override
  public boolean isPuzzleName(String name) {
    return Names.PUZZLE.contains(Text.plain(name)) || name.equalsIgnoreCase(choices.column());
  }

  @Override
  public boolean isPuzzleOfRules(String name) {
    return Notations.isPuzzleField(Text.plain(name));
  }

  @Override
  public boolean isChosen(String name) {
    String column = choices.column();
    return column != null && Stream.of(column.split("\\.", -1)).anyMatch(name::equalsIgnoreCase);
  }

  @Override
  public boolean isAnswerName(String name) {
    return Names.isAnswer(name);
  }

  @Override
  public boolean findsPuzzles(List<Value.Members> rows) {
    Planner planner = new Planner();
    List<Value.Members> flat = rows.stream().map(new Flattener()::flatten).toList();
    flat.forEach(row -> planner.observe(row, this));
    FieldPlan plan = planner.planFor(flat.get(0), this);
    // Unless the user has named a column, the only problem is that several could be the puzzle's.
    boolean hasChosen = choices.column() != null || choices.solutionColumn() != null;
    return plan.puzzle() >= 0
        || plan.rules().values().stream().anyMatch(Notations::isPuzzleField)
        || (!plan.problem().isEmpty() && !hasChosen);
  }

  @Override
  public boolean expectsBoards() {
    return claim instanceof Claim.Foreign || notations.framing("").isOfBoards();
  }

  @Override
  public int bandRows(int size) {
    return box(size).or(() -> Boxes.usual(size)).map(Boxes::rows).orElse(1);
  }

  @Override
  public boolean isStatedSize(int size) {
    return box(size).isPresent();
  }

  private Optional<Boxes> box(int size) {
    return choices.options().find(SudokuGenre.BOX).filter(box -> box.size() == size);
  }

  @Override
  public String symbols() {
    return choices.options().find(SudokuGenre.SYMBOLS).orElse("");
  }
}
