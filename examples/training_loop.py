"""The shape of a training loop: a fresh proved task for each episode, and a reward at its end.

Replace `act` with your model. This one looks around and changes nothing, so it earns 0.
"""

from itertools import islice

import mutagen_sop


def act(messages, episode):
    """Give `messages` and `episode.tools()` to a model, and pass each of its tool calls to `episode.call`."""
    episode.call("syntara__listFiles")
    episode.call("google_mail__get_emails", {"folder": "INBOX"})


def train(act, episodes=2):
    tasks = mutagen_sop.stream("finance", seed=1, split="train", hold_out=["clear_suspense"])
    for task in islice(tasks, episodes):
        with mutagen_sop.Episode(task) as episode:
            act(episode.reset(), episode)
            yield task.name, episode.reward("dense")


if __name__ == "__main__":
    for name, reward in train(act):
        print(name, reward)
