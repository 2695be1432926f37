package org.nimarena.league.web;

import static org.nimarena.settings.TournamentKeys.TITLE;

import io.javalin.Javalin;
import io.javalin.config.JavalinConfig;
import io.javalin.config.SizeUnit;
import io.javalin.http.Context;
import io.javalin.http.HandlerType;
import io.javalin.http.HttpResponseException;
import io.javalin.util.JavalinException;
import jakarta.servlet.ServletException;
import java.io.IOException;
import java.nio.file.Path;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.jetty.server.HttpConnectionFactory;
import org.eclipse.jetty.server.SecureRequestCustomizer;
import org.eclipse.jetty.server.ServerConnector;
import org.eclipse.jetty.util.ssl.SslContextFactory;
import org.nimarena.league.Course;
import org.nimarena.league.League;
import org.nimarena.league.Refusal;
import org.nimarena.league.Uploads;
import org.nimarena.text.BadInputException;
import org.sqlite.SQLiteErrorCode;
import org.sqlite.SQLiteException;

/** Serves a league over HTTP. It logs no request, since an address may hold a token. */
public final class LeagueServer implements AutoCloseable {
    private static final String POLICY =
            "default-src 'none'; script-src 'self'; style-src 'self' 'unsafe-inline'; img-src data:; connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'";

    private final Course course;
    private final Gate gate;
    private final StaffForms forms;

    /** Each assignment has the same, in the same order, with pages of its own behind them. */
    private final Map<League, List<Route>> routes = new ConcurrentHashMap<>();

    private final Javalin javalin;
    private volatile String address = "";

    /** Starts listening. */
    public LeagueServer(Course course, Listening listening, Consumer<String> notes) throws IOException {
        this.course = course;
        gate = new Gate(course, listening.isSecure());
        forms = new StaffForms(course, this::address);
        RepeatedForms repeated = new RepeatedForms(course.clock());
        String temp = course.folder().temp().toString();
        javalin = Javalin.create(config -> {
            config.startup.showJavalinBanner = false;
            config.startup.showOldJavalinVersionWarning = false;
            config.startup.startupWatcherEnabled = false;
            config.jetty.multipartConfig.cacheDirectory(temp);
            config.jetty.multipartConfig.maxInMemoryFileSize(1, SizeUnit.MB);
            config.jetty.multipartConfig.maxTotalRequestSize(Uploads.MAX_BYTES + Gate.FORM_BYTES, SizeUnit.BYTES);
            config.jetty.modifyServletContextHandler(handler -> handler.setMaxFormContentSize(Uploads.MAX_BYTES));
            connect(config, listening);
            config.routes.before(http -> http.header("Content-Security-Policy", POLICY)
                    .header("X-Content-Type-Options", "nosniff")
                    .header("Referrer-Policy", "no-referrer")
                    .header("Cache-Control", "no-store"));
            IntStream.range(0, routes().size()).forEach(index -> {
                Route route = routes().get(index);
                for (HandlerType method : route.method().equals(HandlerType.GET)
                        ? List.of(HandlerType.GET, HandlerType.HEAD)
                        : List.of(route.method())) {
                    config.routes.addHttpHandler(method, route.path(), http -> {
                        Gate.Admitted admitted = gate.admit(http, route);
                        Route.Handler handler =
                                routesOf(admitted.league()).get(index).handler();
                        if (route.mayRepeat()) {
                            handler.handle(admitted.visit());
                        } else {
                            repeated.answer(admitted.visit(), handler);
                        }
                    });
                }
            });
            config.routes.exception(
                    HttpResponseException.class,
                    (refused, http) -> refuse(
                            http,
                            refused.getStatus() == 404
                                    ? Refusal.notFound("page")
                                    : new Refusal(refused.getStatus(), String.valueOf(refused.getMessage()))));
            config.routes.exception(Exception.class, (failure, http) -> refuse(http, refusal(failure, notes)));
        });
        try {
            javalin.start();
        } catch (JavalinException e) {
            throw new BadInputException("cannot listen on " + listening.host() + ", port " + listening.port() + ": "
                    + cause(e).getMessage());
        }
        address = listening.address(javalin.port());
    }

    private List<Route> routesOf(League assignment) {
        return routes.computeIfAbsent(
                assignment,
                league -> Stream.of(
                                gate.routes(),
                                new Api(league).routes(),
                                new PublicPages(course, league).routes(),
                                new PlayPage(league).routes(),
                                new StudentPages(course, league, this::address).routes(),
                                new WorkbenchPage(league).routes(),
                                new TermPanel(course, league).routes(),
                                new AssignmentPage(course, league, forms).routes(),
                                new MarksPage(league, forms).routes(),
                                new PersonPage(course, league, forms).routes(),
                                new WorkPages(league).routes(),
                                new ClassPage(course, forms).routes(),
                                new CoursePage(course, forms).routes(),
                                forms.routes(),
                                Assets.routes())
                        .flatMap(List::stream)
                        .toList());
    }

    private static void connect(JavalinConfig config, Listening listening) {
        config.jetty.addConnector((server, http) -> {
            Path keystore = listening.keystore();
            SslContextFactory.Server tls = null;
            if (keystore != null) {
                tls = new SslContextFactory.Server();
                tls.setKeyStorePath(keystore.toAbsolutePath().toString());
                tls.setKeyStorePassword(listening.password());
                http.addCustomizer(new SecureRequestCustomizer(false));
            }
            ServerConnector connector = new ServerConnector(server, tls, new HttpConnectionFactory(http));
            connector.setHost(listening.host());
            connector.setPort(listening.port());
            connector.setAcceptQueueSize(1_024);
            return connector;
        });
    }

    private static Throwable cause(Throwable failure) {
        return failure.getCause() == null ? failure : cause(failure.getCause());
    }

    private Refusal refusal(Exception failure, Consumer<String> notes) {
        if (failure instanceof Refusal refusal) {
            return refusal;
        }
        if (failure instanceof BadInputException) {
            return new Refusal(400, String.valueOf(failure.getMessage()));
        }
        if (isForLackOfRoom(cause(failure))) {
            return new Refusal(507, "That can't be done, because the server's disk is full. Nothing was changed.");
        }
        if (failure instanceof ServletException) {
            // Jetty tells a form that is too long from a damaged one only in words.
            return String.valueOf(cause(failure).getMessage()).contains("exceeded")
                    ? Uploads.tooLarge()
                    : new Refusal(400, "The form can't be read.");
        }
        notes.accept("warning: a request failed: " + cause(failure));
        return new Refusal(500, "The server could not do that. Its terminal says why.");
    }

    /** Java gives a full disk no exception of its own. */
    private boolean isForLackOfRoom(Throwable cause) {
        return cause instanceof SQLiteException sqlite
                ? sqlite.getResultCode() == SQLiteErrorCode.SQLITE_FULL
                : cause instanceof IOException && !course.folder().uploads().hasRoomFor(0);
    }

    private void refuse(Context http, Refusal refusal) {
        String reason = String.valueOf(refusal.getMessage());
        http.status(refusal.status());
        if (refusal.retrySeconds() > 0) {
            http.header("Retry-After", String.valueOf(refusal.retrySeconds()));
        }
        if (Gate.isApi(http) || "application/json".equals(http.header("Accept"))) {
            Visit.json(http, Map.of("error", reason));
        } else {
            Visit.render(
                    http,
                    new Frame(
                            course.newest().assignment().get(TITLE),
                            "",
                            Staff.NOBODY,
                            "",
                            "",
                            List.of(),
                            "/",
                            ZoneOffset.UTC,
                            Optional.empty()),
                    "refusal",
                    reason);
        }
    }

    /** What users reach it by, without a slash at its end. */
    public String address() {
        return address;
    }

    public List<Route> routes() {
        return routesOf(course.newest());
    }

    @Override
    public void close() {
        javalin.stop();
    }
}
