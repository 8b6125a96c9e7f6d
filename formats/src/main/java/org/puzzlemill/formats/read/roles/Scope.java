package org.puzzlemill.formats.read.roles;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.puzzlemill.formats.read.notation.Notations;
import org.puzzlemill.formats.read.notation.Values;
import org.puzzlemill.formats.read.vocabulary.Claim;
import org.puzzlemill.formats.read.vocabulary.Names;
import org.puzzlemill.formats.read.vocabulary.Probe;
import org.puzzlemill.solver.core.Kind;
import org.puzzlemill.solver.puzzles.catalog.Genres;
import org.puzzlemill.solver.puzzles.notation.Maps;
import org.puzzlemill.solver.puzzles.notation.Source;
import org.puzzlemill.solver.puzzles.notation.Text;
import org.puzzlemill.solver.puzzles.notation.Value;

/**
 * What is known of a record from outside it: the user's options, and what the collection around it
 * says.
 *
 * @param rules the collection's, by their names
 * @param others the collection's fields that name no kind
 * @param cleared the words of this file that have passed the clearance, as records tend to repeat
 *     them
 */
public record Scope(
    Choices choices,
    Notations notations,
    Claim claim,
    Map<String, String> rules,
    List<Draft.Other> others,
    Set<String> cleared) {
  private static final Pattern NOTHING =
      Pattern.compile("(?i)false|no|n|none|null|nan|off|[-0.\\s\\[\\]{},\"]*+");

  public static Scope of(Choices choices) {
    Kind kind = choices.kind();
    Notations notations = new Notations(choices.options(), kind == null ? null : Genres.of(kind));
    return new Scope(choices, notations, Claim.Silent.NONE, Map.of(), List.of(), new HashSet<>());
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
    Notations named = both instanceof Claim.Known known ? notations.as(known.genre()) : notations;
    return new Scope(choices, named, both, rules, others, cleared);
  }

  /** Takes the kind from a prompt, where nothing else has named one. */
  Scope withWords(String text) {
    return with(probe().claimOfWords(text));
  }

  public Probe probe() {
    return new Probe(notations, claim instanceof Claim.Foreign, choices.column());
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
        scope = scope.with(claimOf(path, value));
      }
      Names.rule(path).ifPresent(rule -> addRule(rule, value, stated));
      if (scope.claim.equals(before.claim) && !Names.isKind(path) && !value.equals(Value.MISSING)) {
        rest.add(new Draft.Other(path, Names.rule(path).orElse(Names.last(path)), value));
      }
    }
    return new Scope(choices, scope.notations, scope.claim, stated, rest, cleared);
  }

  /** An id or a text is no kind. */
  static Claim claimOf(String path, Value value) {
    String text = Values.text(value);

    if (text.length() > 60 || text.chars().noneMatch(Character::isLetter)) {
      return Claim.Silent.NONE;
    }
    return Names.isKind(path) && !(path.endsWith("pid") && text.matches(".*\\d.*"))
        ? Claim.ofKind(text)
        : text.matches("(?s).*([\\n:?]|[\\d.]{6}).*") ? Claim.Silent.NONE : Claim.ofTag(text);
  }

  /** Leaves out what says nothing: no, none, all zeros, or the usual rules. */
  static void addRule(String rule, Value value, Map<String, String> rules) {
    String text = Values.trimmed(value);
    boolean isIdle =
        NOTHING.matcher(text).matches()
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
}
