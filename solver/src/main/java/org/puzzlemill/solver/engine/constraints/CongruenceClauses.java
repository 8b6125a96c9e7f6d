package org.puzzlemill.solver.engine.constraints;

import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.engine.lattice.Direction;
import org.puzzlemill.solver.engine.lattice.Lattice;
import org.puzzlemill.solver.engine.lattice.Turn;
import org.puzzlemill.solver.engine.sat.BinaryInt;
import org.puzzlemill.solver.engine.sat.Clauses;

/**
 * The rule of {@link Congruent} in clauses. Each light cell has a dark partner and a turn. Its
 * joined neighbours have the same turn, and the partners that follow from it. A dark cell takes the
 * label of its partner's half.
 */
record CongruenceClauses(Sides all, Sides withinHalves, IntPredicate isDark, Clauses clauses) {
  /** The clauses grow with the square of the board. */
  private static final int MAX_CELLS = 400;

  void write() {
    int cells = all.lattice.points();
    if (cells > MAX_CELLS) {
      throw new BadInputException(
          "congruent shapes on "
              + cells
              + " cells are over the limit of 400 for self-contained DIMACS");
    }
    RegionClauses halves = new RegionClauses(withinHalves, clauses);
    int[] light = IntStream.range(0, cells).filter(isDark.negate()).toArray();
    int[] dark = IntStream.range(0, cells).filter(isDark).toArray();
    List<BinaryInt> blocks =
        IntStream.range(0, cells)
            .mapToObj(
                cell -> isDark.test(cell) ? new BinaryInt(cells, clauses) : halves.labels.get(cell))
            .toList();
    int[][] partners = new int[cells][cells];
    int[][] turns = new int[cells][];
    for (int cell : light) {
      for (int partner : dark) {
        partners[cell][partner] = clauses.newVariable();
        blocks.get(cell).equalsIf(blocks.get(partner), partners[cell][partner]);
      }
      clauses.exactlyOne(Clauses.present(partners[cell].clone()));
      turns[cell] = clauses.newVariables(Turn.ALL.size());
      clauses.exactlyOne(turns[cell]);
      // A light half has its root where it touches the dark one.
      clauses.add(
          IntStream.concat(
                  IntStream.of(-halves.isRoot[cell]),
                  IntStream.range(4 * cell, 4 * cell + 4)
                      .filter(this::changesColour)
                      .map(side -> -all.borders[side]))
              .toArray());
    }
    for (int partner : dark) {
      clauses.exactlyOne(IntStream.of(light).map(cell -> partners[cell][partner]).toArray());
    }
    all.all()
        .filter(this::changesColour)
        .forEach(
            side -> {
              blocks.get(side / 4).equalsIf(blocks.get(all.beyond[side]), -all.borders[side]);
              blocks.get(side / 4).differsIf(blocks.get(all.beyond[side]), all.borders[side]);
            });
    for (int cell : light) {
      for (int turn = 0; turn < Turn.ALL.size(); turn++) {
        for (Direction way : Direction.ALL) {
          follow(
              4 * cell + Direction.ALL.indexOf(way),
              turn,
              Direction.ALL.indexOf(way.turned(Turn.ALL.get(turn))),
              dark,
              partners,
              turns);
        }
      }
    }
  }

  private boolean changesColour(int side) {
    return all.beyond[side] != withinHalves.beyond[side];
  }

  /**
   * Under a turn, a cell is joined on a side exactly if its partner is on the turned side. The
   * cells there are partners too.
   */
  private void follow(
      int side, int turn, int turnedWay, int[] dark, int[][] partners, int[][] turns) {
    int isTurn = turns[side / 4][turn];
    int next = withinHalves.beyond[side];
    int isJoined = -withinHalves.borders[side];
    if (next != Lattice.NONE) {
      clauses.add(-isTurn, -isJoined, turns[next][turn]);
    }
    for (int partner : dark) {
      int isPartner = partners[side / 4][partner];
      int partnersNext = withinHalves.beyond[4 * partner + turnedWay];
      int isPartnerJoined = -withinHalves.borders[4 * partner + turnedWay];
      if (next != Lattice.NONE) {
        clauses.add(Clauses.present(-isTurn, -isPartner, -isJoined, isPartnerJoined));
      }
      if (partnersNext != Lattice.NONE) {
        clauses.add(Clauses.present(-isTurn, -isPartner, isJoined, -isPartnerJoined));
      }
      if (next != Lattice.NONE && partnersNext != Lattice.NONE) {
        clauses.add(-isTurn, -isPartner, -isJoined, partners[next][partnersNext]);
      }
    }
  }
}
