#include "solver/beam_goals.h"

#include <limits.h>
#include <stdlib.h>

enum { MOST_FOR_A_CHANNEL = 100, MOST_GOALS = 2000, MOVES_PER_CHANNEL = 20 };

static int distance_to(const Game *game, const Setting *settings, int count) {
    int distance = 0;
    for (int i = 0; i < count; i++) {
        const Thing *thing = &game->things.items[settings[i].thing];
        distance += (thing->on != settings[i].on) + abs(thing->tile.x - settings[i].tile.x) +
                    abs(thing->tile.y - settings[i].tile.y);
    }
    return distance;
}

void goals_add(Goals *goals, const Game *game, int channel, const Setting *settings, int count) {
    Goal goal = {channel, distance_to(game, settings, count), goals->settings.count, count};
    Goal *farthest = NULL;
    int known = 0;
    for (Goal *other = goals->list.items; other && other < goals->list.items + goals->list.count;
         other++) {
        known += other->channel == channel;
        if (other->channel == channel && (!farthest || other->distance > farthest->distance))
            farthest = other;
    }
    goal.is_first = !farthest || (known >= MOST_FOR_A_CHANNEL && farthest->is_first);
    if (known < MOST_FOR_A_CHANNEL && goals->list.count < MOST_GOALS)
        ARRAY_PUSH(goals->list, goal);
    else if (farthest && goal.distance < farthest->distance)
        *farthest = goal;
    else
        return;
    for (int i = 0; i < count; i++)
        ARRAY_PUSH(goals->settings, settings[i]);
}

static bool is_wanted(const Game *game, const Channel *channel) {
    return channel->senders_on < channel->senders && channel->listeners.count > 0 &&
           !game->things.items[channel->listeners.items[0]].latched;
}

int goals_distance(const Goals *goals, const Game *game, const bool *wanted_on) {
    int least = INT_MAX, wanted = 0;
    for (int i = 0; i < goals->list.count; i++) {
        const Goal *goal = &goals->list.items[i];
        if (goal->count == 0 || !wanted_on[goal->channel] ||
            !is_wanted(game, &game->channels[goal->channel]))
            continue;
        wanted += goal->is_first;
        least = min_int(least, distance_to(game, &goals->settings.items[goal->first], goal->count));
    }
    return least == INT_MAX ? 0 : least + MOVES_PER_CHANNEL * max_int(wanted - 1, 0);
}

void goals_free(Goals *goals) {
    free(goals->list.items);
    free(goals->settings.items);
    *goals = (Goals){0};
}
