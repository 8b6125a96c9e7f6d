package org.puzzlemill.ingest;

import io.vertx.core.buffer.Buffer;
import io.vertx.ext.web.Router;
import io.vertx.ext.web.RoutingContext;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Semaphore;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.puzzlemill.formats.intake.Intake;
import org.puzzlemill.formats.read.Corpus;
import org.puzzlemill.formats.read.CorpusReader;
import org.puzzlemill.formats.read.ReadOptions;
import org.puzzlemill.formats.select.Choice;
import org.puzzlemill.formats.select.RowFilter;
import org.puzzlemill.formats.select.RowSource;
import org.puzzlemill.formats.view.RecordView;
import org.puzzlemill.formats.write.Export;
import org.puzzlemill.formats.write.Findings;
import org.puzzlemill.formats.write.OutputFormat;
import org.puzzlemill.formats.write.RowWriter;
import org.puzzlemill.protocol.service.BoundedExecutor;
import org.puzzlemill.protocol.service.Http;
import org.puzzlemill.protocol.service.HttpError;
import org.puzzlemill.solver.audits.duplicates.Repeats;
import org.puzzlemill.solver.audits.duplicates.SharedSolutions;
import org.puzzlemill.solver.audits.explain.Explain;
import org.puzzlemill.solver.audits.plan.Columns;
import org.puzzlemill.solver.audits.plan.Plan;
import org.puzzlemill.solver.batch.block.Block;
import org.puzzlemill.solver.batch.corpus.Row;
import org.puzzlemill.solver.batch.corpus.Tally;
import org.puzzlemill.solver.batch.outside.OutsideSolvers;
import org.puzzlemill.solver.batch.solving.GuardedSolver;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.core.Option;
import org.puzzlemill.solver.core.Options;

/** Answers a few records in their own request. It uses neither Kafka nor the store. */
final class SolveRoute implements AutoCloseable {
  private static final int MAX_BYTES = 1 << 20;
  private static final int MAX_RECORDS = 100;

  /** For a whole request: its body, its wait for a turn, and its solving. */
  private static final Duration MAX_TIME = Duration.ofSeconds(15);

  private static final int MAX_REQUESTS = 16;

  private static final Option<OutputFormat> FORMAT =
      Option.choice(
          "output-format", OutputFormat.class, OutputFormat.JSONL, "How rows are written.");

  private static final List<Option<?>> QUERY =
      Stream.of(
              Plan.OPTIONS,
              ReadOptions.OF_PUZZLES,
              List.<Option<?>>of(ReadOptions.KEEP_COLUMNS, RowWriter.COLUMNS, FORMAT))
          .flatMap(List::stream)
          .filter(option -> !option.equals(Repeats.OTHERS))
          .toList();

  private final OutsideSolvers solvers;
  private final BoundedExecutor requests = new BoundedExecutor("requests to solve", MAX_REQUESTS);

  /** The runs keep at least half of the CPU. */
  private final Semaphore turns =
      new Semaphore(Math.max(2, Runtime.getRuntime().availableProcessors() / 2), true);

  /** Interrupts its thread, which ends any solving as a time limit does, until it is closed. */
  private static final class Alarm implements AutoCloseable {
    private @Nullable Thread thread = Thread.currentThread();

    synchronized void ring() {
      if (thread != null) {
        thread.interrupt();
      }
    }

    @Override
    public synchronized void close() {
      thread = null;
      Thread.interrupted();
    }
  }

  SolveRoute(OutsideSolvers solvers) {
    this.solvers = solvers;
  }

  void addTo(Router router) {
    router.post("/api/solve").handler(this::acceptRecords);
    router.post("/api/check").handler(this::acceptPuzzle);
  }

  /** What is made of a request's body while it has its turn. It returns the step that answers. */
  private interface Task {
    BoundedExecutor.Work perform(byte[] body) throws IOException;
  }

  private void acceptPuzzle(RoutingContext context) {
    Options options = Http.query(context, ReadOptions.OF_PUZZLES).with(Explain.OPTION, "true");
    accept(
        context,
        body -> {
          Map<String, Object> answer = check(body, options);
          return () -> Http.reply(context, 200, answer);
        });
  }

  /** Only the first record is solved. */
  private Map<String, Object> check(byte[] body, Options options) throws IOException {
    List<Block> blocks = read(body, options);
    Block first = new Block().append(blocks.get(0), 0, 1);
    Columns columns = solve(List.of(first), options).columns();
    RecordView view = new RecordView(new Row(first, 0));
    return Map.of(
        "records", blocks.stream().mapToInt(Block::size).sum(),
        "result", view.result(columns),
        "explanation", view.row().puzzle() == null ? Map.of() : view.explanation());
  }

  private void acceptRecords(RoutingContext context) {
    Options options = SharedSolutions.withImplied(Http.query(context, QUERY));
    solvers.require(options);
    if (!options.get(FORMAT).isRowByRow()) {
      throw new BadInputException(
          "this route writes text: jsonl, csv, lines, brief, grid or pzprv3");
    }
    accept(
        context,
        body -> {
          Findings findings = solve(read(body, options), options);
          return () -> reply(context, options, findings);
        });
  }

  private void accept(RoutingContext context, Task task) {
    requests.admit(
        context,
        () -> {
          CompletableFuture<Void> end = new CompletableFuture<>();
          long timer = context.vertx().setTimer(MAX_TIME.toMillis(), id -> end.complete(null));
          context.addEndHandler(
              outcome -> {
                context.vertx().cancelTimer(timer);
                end.complete(null);
              });
          InputStream body = new RequestBody(context);
          if (Http.expectsContinue(context.request())) {
            context.response().writeContinue();
          }
          return () -> perform(context, body, task, end).run();
        });
  }

  /** Stops at {@code end}: when the time is up, or the client has left. */
  private BoundedExecutor.Work perform(
      RoutingContext context, InputStream body, Task task, CompletableFuture<Void> end) {
    try (Alarm alarm = new Alarm()) {
      var unused = end.thenRun(alarm::ring);
      byte[] bytes = body.readNBytes(MAX_BYTES + 1);
      if (bytes.length > MAX_BYTES) {
        throw tooLarge("1 MB");
      }
      turns.acquire();
      try {
        return task.perform(bytes);
      } finally {
        turns.release();
      }
    } catch (InterruptedException e) {
      context.response().putHeader("Retry-After", "2");
      throw new HttpError(429, "other requests took all of the time; try again shortly");
    } catch (CorpusReader.TooLargeException e) {
      throw tooLarge("1 MB");
    } catch (IOException e) {
      throw new HttpError(
          400,
          end.isDone() ? "the request took longer than its 15 s" : String.valueOf(e.getMessage()));
    }
  }

  private static HttpError tooLarge(String limit) {
    return new HttpError(
        413, "the request is over this route's limit of " + limit + "; POST /api/runs takes more");
  }

  private static List<Block> read(byte[] body, Options options) throws IOException {
    List<Block> blocks = new ArrayList<>();
    Plan plan = new Plan(options);
    new Intake(new CorpusReader(ReadOptions.of(options), MAX_BYTES), plan, plan.classicCost())
        .read(
            Corpus.of("request", new ByteArrayInputStream(body)),
            block -> {
              if (block.firstIndex() - 1 + block.size() > MAX_RECORDS) {
                throw tooLarge(MAX_RECORDS + " records");
              }
              blocks.add(block);
              return new Block();
            });
    return blocks;
  }

  private Findings solve(List<Block> blocks, Options options) {
    GuardedSolver solver = new GuardedSolver(new Plan(options), solvers);
    Tally tally = new Tally();
    for (Block block : blocks) {
      solver.solve(block);
      tally.add(solver.tally(block));
    }
    RowSource rows =
        (filter, from, limit, visitor) ->
            blocks.forEach(block -> visitor.visit(block, filter.select(block)));
    return new Findings(options, tally, rows);
  }

  private static void reply(RoutingContext context, Options options, Findings findings)
      throws IOException {
    RowWriter writer = RowWriter.of(options.get(FORMAT), options, findings.columns());
    Export export = new Export(writer, findings, Choice.all(RowFilter.ALL));
    ByteArrayOutputStream text = new ByteArrayOutputStream();
    export.writeTo(text);
    if (!context.response().closed()) {
      context
          .response()
          .putHeader("Content-Type", export.mediaType())
          .end(Buffer.buffer(text.toByteArray()));
    }
  }

  @Override
  public void close() {
    requests.close(Duration.ofSeconds(1));
  }
}
