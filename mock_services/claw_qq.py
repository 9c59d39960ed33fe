from typing import Annotated

from mock_services.families.circle import Content, Images, Visibility, add_circle
from mock_services.families.messenger import add_chats
from mock_services.kernel import Context, Record, Service

service = Service("claw_qq", "The person's QQ: chats with people and groups, and their friends' posts in Qzone.")

add_chats(service, one_to_one="private", first_chat_id="QQC-0001", first_message_id="QQM-0001")
_publish = add_circle(
    service,
    place="zone",
    post="zone_post",
    first_post_id="QQZONE-0001",
    first_comment_id="QQCM-0001",
    more_fields={"mood": str},
)


@service.tool("/zone/post", writes="posted_zone")
def post_zone(
    ctx: Context,
    content: Content,
    images: Images = None,
    visibility: Visibility = "friends",
    mood: Annotated[str | None, "A word for how the person feels, shown beside the post"] = None,
) -> Record:
    """Post to the person's Qzone. It cannot be taken back."""
    return _publish(ctx, content, images, visibility=visibility, mood=mood)
