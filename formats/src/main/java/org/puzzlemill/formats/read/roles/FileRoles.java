package org.puzzlemill.formats.read.roles;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.puzzlemill.formats.read.layout.ColumnRoles;
import org.puzzlemill.formats.read.layout.Item;
import org.puzzlemill.formats.read.layout.TextItems;
import org.puzzlemill.formats.read.layout.UnnamedRecord;
import org.puzzlemill.formats.read.layout.classic.ClassicValues;
import org.puzzlemill.formats.read.notation.CellMap;
import org.puzzlemill.formats.read.notation.Format;
import org.puzzlemill.formats.read.notation.Notations;
import org.puzzlemill.formats.read.notation.Values;
import org.puzzlemill.formats.read.roles.Drafts.Pending;
import org.puzzlemill.formats.read.vocabulary.Claim;
import org.puzzlemill.formats.read.vocabulary.Probe;
import org.puzzlemill.solver.batch.batching.ClassicRecord;
import org.puzzlemill.solver.batch.batching.ClassicRun;
import org.puzzlemill.solver.batch.corpus.Carried;
import org.puzzlemill.solver.batch.corpus.Entry;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.core.Kind;
import org.puzzlemill.solver.puzzles.genre.Genre;
import org.puzzlemill.solver.puzzles.notation.NamedRule;
import org.puzzlemill.solver.puzzles.notation.Value;

/**
 * Takes what a layout finds in one file, and makes it records. The first items wait until there are
 * enough of them to show what the fields are.
 */
public final class FileRoles implements TextItems {
  private static final int SAMPLE = 60;
  private static final int SAMPLE_LENGTH = 1 << 20;

  private final Choices choices;
  private final Records records;
  private final Runnable onLife;
  private final String file;
  private final Translation translation;
  private final Drafts drafts;
  private final Sieve sieve;
  private final Planner planner = new Planner();
  private final GridPairs pairing;
  private final ClassicValues classic = new ClassicValues();
  private final boolean allowsShortCuts;

  /** For the whole file, and for the collection that the layout is in. */
  private Scope fileScope;

  private Scope scope;

  /** That of the record which the pairing holds. */
  private Scope heldScope;

  private Value.Members collection = Values.members();
  private Optional<Format> format = Optional.empty();
  private boolean hasTitles = true;
  private String title = "";
  private long lastLine;
  private String layout = "";
  private @Nullable FieldPlan mainPlan;
  private boolean hasAnswers;

  private final List<Runnable> waiting = new ArrayList<>();
  private final List<UnnamedRecord> firstUnnamed = new ArrayList<>();
  private final List<Runnable> firstPlans = new ArrayList<>();
  private long waitingLength;
  private boolean isSampling = true;

  /** {@code onLife} hears of puzzles that are not yet records. */
  public FileRoles(String file, Choices choices, Records records, Runnable onLife) {
    this.file = file;
    translation = new Translation(file, choices);
    drafts = new Drafts(records);
    this.choices = choices;
    this.records = records;
    this.onLife = onLife;
    fileScope = Scope.of(choices).within(translation.withFolders(collection));
    sieve = new Sieve(fileScope);
    scope = fileScope;
    heldScope = scope;
    allowsShortCuts =
        !choices.keepsColumns()
            && !choices.keepsOriginals()
            && choices.answerColumn() == null
            && scope.probe().symbols().isEmpty()
            && !choices.options().has(CellMap.OPTION)
            && NamedRule.in(choices.options()).stream().noneMatch(NamedRule::isOfSudoku)
            && (choices.kind() == null || choices.kind() == Kind.SUDOKU);
    pairing = new GridPairs(records, scope, this::read);
  }

  public String file() {
    return file;
  }

  public Seams seams() {
    return new Seams(
        records,
        pairing,
        drafts,
        () -> List.of(planner.memory(), translation.memory(), collection));
  }

  @Override
  public void withoutTitles() {
    hasTitles = false;
  }

  public Notations notations() {
    return scope.notations();
  }

  /** Says that the file's start shows its genre. */
  public void recognise(Genre<?> genre) {
    fileScope = fileScope.with(new Claim.Known(genre));
    scope = fileScope;
  }

  @Override
  public Probe probe() {
    return scope.probe();
  }

  /** Whether one of the columns of these rows holds puzzles. */
  public boolean findsPuzzlesIn(List<Value.Members> rows) {
    Planner trial = new Planner();
    List<Value.Members> flat = rows.stream().map(new Flattener()::flatten).toList();
    flat.forEach(row -> trial.observe(row, scope));
    FieldPlan plan = trial.planFor(flat.get(0), scope);
    // Unless the user has named a column, the only problem is that several could be the puzzle's.
    boolean hasChosen = choices.column() != null || choices.solutionColumn() != null;
    return plan.puzzle() >= 0
        || plan.rules().values().stream().anyMatch(Notations::isPuzzleField)
        || (!plan.problem().isEmpty() && !hasChosen);
  }

  @Override
  public void begin(String name) {
    layout = records.areOfSheet() ? "a workbook" : name;
  }

  @Override
  public void begin(Format declared) {
    format = Optional.of(declared);
    begin("the format " + declared.name());
  }

  @Override
  public void remark(long line, String words) {
    if (lastLine == 0 || Remarks.isOnPuzzles(words)) {
      drafts.remark(line, words, true);
    }
  }

  @Override
  public boolean wantOriginals() {
    return choices.keepsOriginals();
  }

  @Override
  public void within(Value.Members fields) {
    if (!fields.equals(collection)) {
      collection = fields;
      scope = fileScope.within(translation.withFolders(fields));
    }
  }

  @Override
  public boolean losesBlankEdges() {
    return records.areOfSheet();
  }

  @Override
  public void keepAlive() {
    onLife.run();
  }

  @Override
  public void skip(long line, String text) {
    records.skip(line, text);
    drafts.remark(line, text, false);
  }

  @Override
  public void add(Item item) {
    if (!(item.value() instanceof Value.Members fields)) {
      if (!(allowsShortCuts
          && scope.isSilent()
          && classic.read(item.value(), Value.MISSING, item.key())
          && offer(item.line(), classic.record()))) {
        String text = Values.trimmed(item.value());
        add(new UnnamedRecord(item.line(), item.key(), text, item.original()));
      }
      return;
    }
    lastLine = item.line();
    Value.Members flat;
    try {
      flat = translation.apply(fields, collection, format);
    } catch (BadInputException e) {
      inTurn(Values.length(fields), () -> refuse(item, e));
      return;
    }
    Scope its = scope;
    if (isSampling) {
      planner.observe(flat, its);
      firstPlans.add(() -> choose(planner.planFor(flat, its)));
    }
    inTurn(isSampling ? Values.length(flat) : 0, () -> read(item, flat, its));
  }

  private void refuse(Item item, BadInputException cause) {
    flush();
    Carried carried = KeptFields.of(item, choices.keepsColumns());
    records.add(item.line(), item.key(), Entry.Unreadable.of(cause), carried);
  }

  private void flush() {
    pairing.flush();
    drafts.flush();
  }

  @Override
  public void add(UnnamedRecord record) {
    lastLine = record.line();
    Scope its = scope;
    if (isSampling) {
      firstUnnamed.add(record);
    }
    inTurn(
        record.puzzle().length(),
        () -> {
          if (!its.equals(heldScope)) {
            pairing.flush();
            heldScope = its;
          }
          pairing.add(record);
        });
  }

  @Override
  public void damaged(UnnamedRecord record, String cause) {
    drafts.remark(record.line(), record.puzzle(), false);
    inTurn(
        record.puzzle().length(),
        () -> {
          flush();
          String message = Draft.withStart(cause, record.puzzle());
          records.miss(record.line(), record.label(), message, KeptFields.of(record.original()));
        });
  }

  private void inTurn(long length, Runnable action) {
    if (!isSampling) {
      action.run();
      return;
    }
    waiting.add(action);
    waitingLength += length;
    if (waiting.size() == SAMPLE || waitingLength > SAMPLE_LENGTH) {
      settle();
    }
  }

  private void settle() {
    if (isSampling) {
      isSampling = false;
      pairing.observe(firstUnnamed);
      firstPlans.forEach(Runnable::run);
      FieldPlan plan = mainPlan;
      if (plan != null && !plan.problem().isEmpty()) {
        throw new BadInputException(plan.problem());
      }
      String answers = choices.answerColumn();
      if (answers != null && !hasAnswers && (plan != null || !waiting.isEmpty())) {
        throw FieldRoleChooser.lacking(
            "--answer-column", answers, plan == null ? List.of() : plan.paths());
      }
      waiting.forEach(Runnable::run);
      Stream.of(waiting, firstUnnamed, firstPlans).forEach(List::clear);
    }
  }

  /** The file's plan is the first that has a puzzle, or else one that says why not. */
  private void choose(FieldPlan plan) {
    hasAnswers |= plan.answer() >= 0;
    if (mainPlan == null
        || (mainPlan.puzzle() < 0 && (plan.puzzle() >= 0 || mainPlan.problem().isEmpty()))) {
      mainPlan = plan;
    }
  }

  @Override
  public boolean allowsShortCuts() {
    return allowsShortCuts;
  }

  @Override
  public boolean offer(long line, ClassicRecord record) {
    return !isSampling
        && drafts.isCleared(scope)
        && sieve.passes(null, record.label.array(), 0, record.label.size())
        && pairing.offer(line, record);
  }

  @Override
  public void add(ClassicRun run) {
    pairing.flush();
    records.add(run);
  }

  @Override
  public ColumnRoles beginTable(List<Value.Members> sample) {
    List<Value.Members> flat =
        sample.stream().map(row -> translation.apply(row, collection, Optional.empty())).toList();
    flat.forEach(row -> planner.observe(row, scope));
    FieldPlan plan = planner.planFor(flat.get(0), scope);
    choose(plan);
    settle();
    boolean[] isOther = new boolean[plan.paths().size()];
    plan.others().forEach(column -> isOther[column] = true);
    List<String> names = sample.get(0).names();
    if (plan.paths().size() != names.size()) {
      return new ColumnRoles(-1, -1, List.of(), false, (column, text, from, to) -> false);
    }
    ColumnRoles.Harmless harmless =
        (column, text, from, to) ->
            !isOther[column] || sieve.passes(plan.paths().get(column), text, from, to);
    boolean arePlain = plan.isPlain() && plan.paths().equals(names);
    return new ColumnRoles(plan.puzzle(), plan.solution(), plan.labels(), arePlain, harmless);
  }

  @Override
  public boolean offerRow(long line, ClassicRecord record) {
    boolean isTaken = drafts.isCleared(scope);
    if (isTaken) {
      records.add(line, record);
    }
    return isTaken;
  }

  /** A title holds for the grids below it that have none. */
  private void read(UnnamedRecord record) {
    boolean isUntitled = record.puzzle().contains("\n") && record.label().isEmpty();
    title = hasTitles && isUntitled ? title : record.label();
    Draft draft = Draft.of(record, heldScope);
    Carried carried = KeptFields.of(record.original());
    drafts.add(
        new Pending(
            record.line(), record.label(), title, draft, Value.MISSING, carried, heldScope));
  }

  private void read(Item item, Value.Members flat, Scope its) {
    pairing.flush();
    FieldPlan plan = planner.planFor(flat, its);
    List<Value> values = flat.values();
    String label = item.key().isEmpty() ? plan.label(values) : item.key();
    if (allowsShortCuts
        && plan.isPlain()
        && its.isSilent()
        && drafts.isCleared(its)
        && areHarmless(plan, values, item.key())
        && classic.read(
            values.get(plan.puzzle()), FieldPlan.valueAt(values, plan.solution()), label)) {
      records.add(item.line(), classic.record());
      return;
    }
    Draft draft = Draft.of(values, plan, its);
    Carried carried = KeptFields.of(item, choices.keepsColumns());
    if (!draft.puzzle().isEmpty() || draft.isForeign()) {
      Value answers = FieldPlan.valueAt(values, plan.answer());
      drafts.add(new Pending(item.line(), label, item.key(), draft, answers, carried, its));
    } else {
      drafts.flush();
      String advice =
          ": no field holds a grid, a link or a game id; --column names the field, and --kind the genre";
      String missing = "the record has no puzzle" + (plan.puzzle() >= 0 ? "" : advice);
      String cause = plan.problem().isEmpty() ? missing : plan.problem();
      String start = plan.puzzle() < 0 ? Values.json(item.value()) : "";
      records.miss(item.line(), label, Draft.withStart(cause, start), carried);
    }
  }

  private boolean areHarmless(FieldPlan plan, List<Value> values, String key) {
    for (int field : plan.others()) {
      if (!sieve.passes(plan.paths().get(field), values.get(field))) {
        return false;
      }
    }
    byte[] label = key.getBytes(UTF_8);
    return sieve.passes(null, label, 0, label.length);
  }

  /**
   * Hands over the records so far, but for those that the file has shown to go on in a next line.
   */
  public void pause() {
    settle();
    if (!pairing.awaitsPartner()) {
      pairing.flush();
      drafts.pause();
    }
    records.pause();
  }

  /** Whether records have been found that are still held back. */
  public boolean holdsRecords() {
    return isSampling
        ? !firstUnnamed.isEmpty() || !firstPlans.isEmpty()
        : pairing.holdsRecord() || drafts.holdsRecords();
  }

  /** Ends a file that was read to its end, and says how. */
  public FileReport finish() {
    drafts.endAfter(lastLine);
    settle();
    flush();
    records.conclude(FileReport.inShort(layout, mainPlan));
    return report();
  }

  /** How the records so far have been read. */
  public FileReport report() {
    return FileReport.of(layout, mainPlan);
  }
}
