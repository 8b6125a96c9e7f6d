package org.puzzlemill.solver.model;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.puzzlemill.solver.sat.Clauses;

/**
 * Some places of an answer of digits hold one of a {@link Diagram}'s tuples. A pass forward and one
 * backward give its filter and its messages, both exact.
 */
public final class Table implements Factor {
  private final int values;
  private final int[] places;
  private final Diagram tuples;

  /** By place and value. */
  private final int[] literals;

  public Table(Answers answers, int[] places, Diagram tuples) {
    this.places = places;
    this.tuples = tuples;
    values = answers.values();
    literals = new int[places.length * values];
    Arrays.setAll(literals, i -> answers.literal(places[i / values], i % values));
  }

  @Override
  public int[] scope() {
    return literals;
  }

  @Override
  public void wire(Wiring wiring) {
    wiring.defer(this::filter, Clauses.negated(literals));
  }

  private boolean filter(Domains domains) {
    domains.meter().spend(tuples.to.length + literals.length);
    long[] allowed = new long[places.length];
    boolean[] isReached = new boolean[tuples.nodes];
    isReached[0] = true;
    for (int place = 0; place < places.length; place++) {
      allowed[place] = domains.valuesAt(places[place]);
      for (int edge = tuples.first[place]; edge < tuples.first[place + 1]; edge++) {
        isReached[tuples.to[edge]] |=
            isReached[tuples.from[edge]] && ((allowed[place] >> tuples.value[edge]) & 1) == 1;
      }
    }
    if (!isReached[1]) {
      return false;
    }
    boolean[] isOnAPath = new boolean[tuples.nodes];
    isOnAPath[1] = true;
    for (int place = places.length - 1; place >= 0; place--) {
      long kept = 0;
      for (int edge = tuples.first[place]; edge < tuples.first[place + 1]; edge++) {
        if (isOnAPath[tuples.to[edge]] && isReached[tuples.from[edge]]) {
          long taken = allowed[place] & (1L << tuples.value[edge]);
          isOnAPath[tuples.from[edge]] |= taken != 0;
          kept |= taken;
        }
      }
      if (kept != allowed[place]) {
        domains.restrict(places[place], kept);
      }
    }
    return true;
  }

  @Override
  public void send(Messages messages) {
    messages.domains().meter().spend(tuples.to.length);
    double[] incoming = new double[literals.length];
    for (int i = 0, open = 0; i < literals.length; i++) {
      boolean isOpen = open < messages.size() && messages.literal(open) == literals[i];
      incoming[i] = isOpen ? messages.odds(open++) : messages.domains().holds(literals[i]) ? 1 : 0;
    }
    double[] outgoing = weigh(incoming, messages);
    for (int i = 0, open = 0; open < messages.size(); i++) {
      if (messages.literal(open) == literals[i]) {
        double others = 0;
        for (int other = i - i % values, end = other + values; other < end; other++) {
          others = other == i ? others : messages.join(others, incoming[other] * outgoing[other]);
        }
        messages.putSoftened(open++, others, outgoing[i]);
      }
    }
  }

  /** By place and value: the weight of the other places' values in the tuples that have it. */
  private double[] weigh(double[] incoming, Messages messages) {
    // Each place's weights are scaled to at most 1, which keeps their products in range.
    double[] scaled = incoming.clone();
    for (int first = 0; first < scaled.length; first += values) {
      PartialSums.scale(scaled, first, values);
    }
    double[] before = new double[tuples.nodes];
    double[] after = new double[tuples.nodes];
    double[] outgoing = new double[literals.length];
    before[0] = 1;
    after[1] = 1;
    for (int place = 0; place < places.length; place++) {
      for (int edge = tuples.first[place]; edge < tuples.first[place + 1]; edge++) {
        double weight = before[tuples.from[edge]] * scaled[place * values + tuples.value[edge]];
        before[tuples.to[edge]] = messages.join(before[tuples.to[edge]], weight);
      }
    }
    for (int place = places.length - 1; place >= 0; place--) {
      for (int edge = tuples.first[place]; edge < tuples.first[place + 1]; edge++) {
        int at = place * values + tuples.value[edge];
        double rest = after[tuples.to[edge]];
        outgoing[at] = messages.join(outgoing[at], before[tuples.from[edge]] * rest);
        after[tuples.from[edge]] = messages.join(after[tuples.from[edge]], scaled[at] * rest);
      }
    }
    return outgoing;
  }

  /**
   * A variable for each node says that the path passes it. A node and a value lead to the next
   * node, or nowhere. That a node and a value each need an edge only makes propagation stronger.
   */
  @Override
  public void encode(Clauses clauses) {
    int[] nodes = clauses.newVariables(tuples.nodes);
    clauses.add(nodes[0]);
    if (tuples.to.length == 0) {
      clauses.add();
    }
    for (int place = 0; place < places.length; place++) {
      Map<Integer, Set<Integer>> needs = new LinkedHashMap<>();
      Map<Integer, Set<Integer>> valuesOfNode = new LinkedHashMap<>();
      for (int value = 0; value < values; value++) {
        needs.put(literals[place * values + value], new LinkedHashSet<>());
      }
      for (int edge = tuples.first[place]; edge < tuples.first[place + 1]; edge++) {
        int from = nodes[tuples.from[edge]];
        int to = nodes[tuples.to[edge]];
        int literal = literals[place * values + tuples.value[edge]];
        clauses.add(-from, -literal, to);
        note(valuesOfNode, from, literal);
        note(needs, from, to);
        note(needs, to, from);
        note(needs, literal, to);
      }
      addImplications(valuesOfNode, clauses);
      addImplications(needs, clauses);
    }
  }

  private static void note(Map<Integer, Set<Integer>> implications, int literal, int choice) {
    implications.computeIfAbsent(literal, key -> new LinkedHashSet<>()).add(choice);
  }

  /** Each literal needs one of its choices. */
  private static void addImplications(Map<Integer, Set<Integer>> implications, Clauses clauses) {
    implications.forEach(
        (literal, choices) ->
            clauses.add(
                IntStream.concat(IntStream.of(-literal), choices.stream().mapToInt(each -> each))
                    .toArray()));
  }
}
