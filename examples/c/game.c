// See game.h.

#include "game.h"

#include <math.h>
#include <string.h>

#include "must.h"

const ThwackColor row_colors[brick_rows] = {{255, 92, 122, 255},  {255, 148, 82, 255}, {255, 212, 84, 255},
                                            {116, 222, 132, 255}, {84, 196, 255, 255}, {164, 140, 255, 255}};

static const double ball_speed = 460;  // Pixels a second.
static const double paddle_speed = 620;

static void start_from(ThwackBundle* bundle, const char* preset) {
    must(thwack_bundle_init(bundle, sizeof(*bundle), preset));
}

static void make_smash(ThwackBundle* smash, ThwackColor color) {
    start_from(smash, "heavy_hit");
    must(thwack_bundle_set_text(smash, "hit_pause.duration", "3 frames"));
    must(thwack_bundle_set_number(smash, "bursts[1].count", 22));
    must(thwack_bundle_set_number(smash, "bursts[1].duration", 0.7));
    must(thwack_bundle_set_number(smash, "bursts[1].speed", 340));
    must(thwack_bundle_set_number(smash, "bursts[1].gravity", 900));
    must(thwack_bundle_set_number(smash, "bursts[1].size", 12));
    must(thwack_bundle_set_number(smash, "bursts[1].spin", 12));
    must(thwack_bundle_set_text(smash, "bursts[1].clock", "world"));
    must(thwack_bundle_set_color(smash, "bursts[1].color", color));
    must(thwack_bundle_set_color(smash, "bursts[1].end_color", color));
    must(thwack_bundle_set_text(smash, "popup.color", "#FFFFFF"));
    must(thwack_bundle_set_text(smash, "popup.aim", "backward"));
    must(thwack_bundle_set_text(smash, "sounds[4].id", "pickup"));
    must(thwack_bundle_set_number(smash, "sounds[4].climb", 2));
}

void make_rules(Rules* rules) {
    start_from(&rules->wall, NULL);
    must(thwack_bundle_set_number(&rules->wall, "kick.distance", 3));
    must(thwack_bundle_set_number(&rules->wall, "kick.duration", 0.2));
    must(thwack_bundle_set_text(&rules->wall, "kick.ease", "out_back"));
    must(thwack_bundle_set_number(&rules->wall, "sounds[0].id", wall_sound));

    start_from(&rules->paddle, "landing");
    start_from(&rules->crack, "light_hit");
    must(thwack_bundle_set_number(&rules->crack, "popup.chance", 0));
    for (int row = 0; row < brick_rows; ++row) { make_smash(&rules->smash[row], row_colors[row]); }
    start_from(&rules->miss, "damage_taken");
    must(thwack_curve_init(&rules->drop, "out_bounce"));
}

ThwackVec2 brick_centre(int brick) {
    const int row = brick / brick_columns;
    const ThwackVec2 centre = {wall_size + (brick % brick_columns + 0.5) * brick_width,
                               120 + (row + 0.5) * brick_height};
    return centre;
}

static void build_wall(Game* game, double now) {
    for (int brick = 0; brick < brick_count; ++brick) { game->hits_left[brick] = brick < 2 * brick_columns ? 2 : 1; }
    game->wall_built = now;
    game->serve_in = 1;
}

void start_game(Game* game) {
    memset(game, 0, sizeof(*game));
    ThwackSettings settings = thwack_default_settings();
    settings.seed = 7;
    must(thwack_state_init(&game->feel, sizeof(game->feel), &settings));

    ThwackSpringSettings bouncy = thwack_default_spring_settings();
    bouncy.damping = 0.3;
    must(thwack_spring_init(&game->score_size, &bouncy, 1));
    game->paddle_x = court_width / 2.0;
    build_wall(game, 0);
}

/// Something that happens where the ball is, and along its way.
static ThwackEvent at_ball(const Game* game, ThwackActor target) {
    ThwackEvent event = thwack_default_event();
    event.source = ball_actor;
    event.target = target;
    event.at = (ThwackVec3){game->ball.x, game->ball.y, 0};
    event.direction = (ThwackVec3){game->velocity.x, game->velocity.y, 0};
    return event;
}

/// `lean` is from -1 for far to the left to 1 for far to the right.
static void send_up(Game* game, double lean) {
    const double across = 0.8 * lean;
    game->velocity = (ThwackVec2){ball_speed * across, -ball_speed * sqrt(1 - across * across)};
    game->streak = 0;
}

static void bounce_off_walls(Game* game, const Rules* rules) {
    const double edge = wall_size + ball_size / 2.0;
    const int hits_side =
        (game->ball.x < edge && game->velocity.x < 0) || (game->ball.x > court_width - edge && game->velocity.x > 0);
    const int hits_ceiling = game->ball.y < ceiling + ball_size / 2.0 && game->velocity.y < 0;
    if (!hits_side && !hits_ceiling) { return; }

    const ThwackEvent event = at_ball(game, THWACK_NOBODY);
    must(thwack_play(&game->feel, &rules->wall, &event, NULL));
    if (hits_side) { game->velocity.x = -game->velocity.x; }
    if (hits_ceiling) { game->velocity.y = -game->velocity.y; }
}

static void bounce_off_paddle(Game* game, const Rules* rules) {
    const double lean = (game->ball.x - game->paddle_x) / ((paddle_width + ball_size) / 2.0);
    const int is_level = fabs(game->ball.y - paddle_y) < (paddle_height + ball_size) / 2.0;
    if (!is_level || fabs(lean) > 1 || game->velocity.y < 0) { return; }

    ThwackEvent event = at_ball(game, paddle_actor);
    event.source = paddle_actor;
    must(thwack_play(&game->feel, &rules->paddle, &event, NULL));
    ++game->returns;
    send_up(game, lean);
}

static void hit_brick(Game* game, const Rules* rules, int brick, double now) {
    ThwackEvent event = at_ball(game, first_brick + brick);
    if (--game->hits_left[brick] > 0) {
        must(thwack_play(&game->feel, &rules->crack, &event, NULL));
        return;
    }
    const int points = 10 * ++game->streak;
    const ThwackVec2 centre = brick_centre(brick);
    event.at = (ThwackVec3){centre.x, centre.y, 0};
    event.amount = points;
    must(thwack_play(&game->feel, &rules->smash[brick / brick_columns], &event, NULL));
    must(thwack_spring_kick(&game->score_size, now, 12));
    game->score += points;
    if (++game->smashed % brick_count == 0) {
        must(thwack_slow_motion(&game->feel, 0.3, 0.6, NULL));
        build_wall(game, now);
    }
}

static void bounce_off_bricks(Game* game, const Rules* rules, double now) {
    for (int brick = 0; brick < brick_count; ++brick) {
        const ThwackVec2 centre = brick_centre(brick);
        const ThwackVec2 away = {game->ball.x - centre.x, game->ball.y - centre.y};
        const ThwackVec2 depth = {(brick_width + ball_size) / 2.0 - fabs(away.x),
                                  (brick_height + ball_size) / 2.0 - fabs(away.y)};
        if (game->hits_left[brick] == 0 || depth.x <= 0 || depth.y <= 0) { continue; }

        double* const speed = depth.x < depth.y ? &game->velocity.x : &game->velocity.y;
        const int is_leaving = *speed * (depth.x < depth.y ? away.x : away.y) > 0;
        if (is_leaving) { continue; }
        hit_brick(game, rules, brick, now);
        *speed = -*speed;
        return;
    }
}

void step_game(Game* game, const Rules* rules, double steer) {
    ThwackStepTime time;
    must(thwack_tick(&game->feel));
    must(thwack_get_time(&game->feel, THWACK_NOBODY, &time));
    if (time.paused) { return; }

    const double reach = wall_size + paddle_width / 2.0;
    game->paddle_x = fmin(fmax(game->paddle_x + steer * paddle_speed * time.dt, reach), court_width - reach);
    if (game->serve_in > 0) {
        double lean = 0;
        must(thwack_random_between(&game->feel, -0.7, 0.7, &lean));
        game->serve_in -= time.dt;
        game->ball = (ThwackVec2){game->paddle_x, paddle_y - (paddle_height + ball_size) / 2.0};
        send_up(game, lean);
        return;
    }

    game->ball.x += game->velocity.x * time.dt;
    game->ball.y += game->velocity.y * time.dt;
    bounce_off_walls(game, rules);
    bounce_off_paddle(game, rules);
    bounce_off_bricks(game, rules, time.now);
    if (game->ball.y > court_height + ball_size) {
        const ThwackEvent event = at_ball(game, paddle_actor);
        must(thwack_play(&game->feel, &rules->miss, &event, NULL));
        ++game->missed;
        game->serve_in = 1;
    }
}

double autopilot(const Game* game) {
    // It meets each return at another point, so that it does not repeat one shot.
    const double aim = game->ball.x + (game->returns * 37 % 101 - 50);
    return fmin(fmax((aim - game->paddle_x) / 12, -1), 1);
}
